/** Casts, remedies and armor. */
import { target } from "../../support/map.js";
import { STACKS } from "../world.js";

async function useRemedy(game) {
  const name = game.random.pick(["Greater Restoration", "Potion of Vitality"]);
  const actor = game.party.find(({ items }) => items.getName(name)?.system.quantity !== 0 && items.getName(name));
  if (!actor) return;
  const [client, patient] = [game.ownerOf(actor), game.random.pick(game.tokens)];
  if (patient && (client.user.isGM || !patient.hidden)) await target(client, patient);
  const call = (by) => by.get(actor).items.getName(name).system.activities.contents[0].use({}, { configure: false });
  return { name: `sheet: use ${name}`, detail: patient?.name, client, call };
}

export function toggleArmor(game) {
  const item = game.random.pick(game.party.flatMap(({ items }) => items.filter(({ type }) => type === "equipment")));
  if (!item) return;
  const equipped = !item.system.equipped;
  const call = (by) => by.get(item).update({ "system.equipped": equipped });
  const detail = `${item.name} ${equipped ? "on" : "off"}`;
  return { name: "sheet: equip", detail, client: game.ownerOf(item.actor), call, guarded: true };
}

function restock(game) {
  const stacks = [game.writer.game.actors.party, ...game.party].flatMap(({ items }) => items.contents);
  const item = game.random.pick(stacks.filter(({ name }) => STACKS.test(name) || name === "Diamond Dust"));
  const call = (by) => by.get(item).update({ "system.quantity": item.system.quantity + 3 });
  return item && { name: "sheet: restock", detail: item.name, client: game.anyGm(), call };
}

export const gearActions = [
  { weight: 4, plan: useRemedy },
  { weight: 4, plan: toggleArmor },
  { weight: 1, plan: restock },
];
