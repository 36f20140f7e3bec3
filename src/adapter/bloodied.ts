/** dnd5e looks at Bloodied when hit points change, and not when exhaustion changes their maximum. */
export async function refreshBloodied(actor: Actor) {
  await (actor as { updateBloodied?: (options: object) => Promise<unknown> | undefined }).updateBloodied?.({});
}
