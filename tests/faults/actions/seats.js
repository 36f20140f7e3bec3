/** People coming and going between steps. One GM always stays. */
import { demote, seat, SEATINGS } from "../seatings.js";

function arrive(game, name) {
  const how = game.gms.some((tab) => tab.name === name) ? "second tab" : "return";
  return { name: `seat: ${how}`, detail: name, client: game.writer, call: () => seat(game, name) };
}

const leave = ({ table }, client) => ({ name: "seat: leave", client, call: () => table.disconnect(client) });

/** One step towards the game's own seating. */
export function goHome(game) {
  const [wanted, spare] = [[...SEATINGS[game.seating]], []];
  for (const tab of game.gms) {
    if (wanted.includes(tab.name)) wanted.splice(wanted.indexOf(tab.name), 1);
    else spare.push(tab);
  }
  if (spare.length > 0 && game.gms.length > 1) return leave(game, spare[0]);
  return wanted.length > 0 && arrive(game, wanted[0]);
}

function comeOrGo(game) {
  const { table, random, gms, clients } = game;
  if (random.chance(0.4)) return { name: "seat: reload", client: random.pick(clients), call: (by) => table.reload(by) };
  if (gms.length > 1 && random.chance(0.8)) return leave(game, random.pick(gms));
  return gms.length < 3 && arrive(game, random.pick(table.gms).name);
}

/** Most often that is done while they are away. */
function demoteAbsent({ table, writer: client }) {
  const absent = table.gms.find(({ name }) => {
    const { active, isGM } = client.game.users.getName(name);
    return isGM && !active;
  });
  return absent && { name: "seat: demote", detail: absent.name, client, call: (by) => demote(by, absent) };
}

export const seatActions = [
  { weight: 0.8, plan: comeOrGo },
  { weight: 0.5, plan: demoteAbsent },
];
