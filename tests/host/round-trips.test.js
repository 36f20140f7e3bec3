import { expect, test } from "vitest";
import { countRoundTrips } from "../support/round-trips.js";
import { useTable } from "../support/table.js";

const table = useTable({ players: ["Ann"], module: false });
const roundTripsOf = countRoundTrips(table);
const post = (client, content = "Hello") => client.window.ChatMessage.create({ content });

test("writes that are sent together are one trip, and each that waits is another", async () => {
  const { gm } = table;
  expect(await roundTripsOf(() => {})).toBe(0);
  expect(await roundTripsOf(() => Promise.all([post(gm), post(gm), post(gm)]))).toBe(1);
  const twice = () => post(gm).then(() => post(gm));
  expect(await roundTripsOf(() => Promise.all([twice(), twice().then(twice)]))).toBe(4);
});

test("a write that a hook sets off counts, on any client, though nothing awaits it", async () => {
  const { gm, player } = table;
  player.window.Hooks.once("createChatMessage", () => void post(player));
  expect(await roundTripsOf(() => post(gm))).toBe(2);
});

test("a gesture that fails rejects, and the network runs freely again", async () => {
  const { gm } = table;
  await expect(roundTripsOf(() => post(gm).then(() => Promise.reject(new Error("No"))))).rejects.toThrow("No");
  await post(gm);
  expect(gm.game.messages.size).toBe(2);
});
