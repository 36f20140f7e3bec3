/** The GMs' open tabs, by user name. Each game has one of these as its own, and keeps coming back to it. */
export const SEATINGS = {
  "two GMs": ["GM", "GM 2"],
  "one GM": ["GM 2"],
  "two tabs": ["GM", "GM"],
};

export const seatingFor = (seed) => Object.keys(SEATINGS)[seed % 3];

const [PLAYER, GAMEMASTER] = [1, 4];

export const demote = (by, { user }) => by.game.users.get(user.id).update({ role: PLAYER });

/** Opens a tab for a GM, who first gets the role back if they have lost it. */
export async function seat({ table, gms }, name) {
  const user = gms[0]?.game.users.getName(name);
  if (user && !user.isGM) await user.update({ role: GAMEMASTER });
  return table.connect(name);
}
