import { expect, test } from "vitest";
import { addActor, korga, ogre, vehicle } from "../../support/cast.js";
import { useTable } from "../../support/table.js";
import { camp, done, gather } from "../camp/camp.js";

const table = useTable();

const disguised = (data) => ({ ...data, name: "Lord Vex", prototypeToken: { name: "Stranger", actorLink: true } });

async function party() {
  const [hero] = await gather(table, korga());
  return [hero, await addActor(table, disguised(ogre()))];
}

test("a player's forecast has the characters and their own NPCs, and no other", async () => {
  const sidekick = await addActor(table, ogre({ name: "Grub" }), { owner: table.player });
  const actors = [...(await party()), sidekick].map(({ uuid }) => uuid);
  const namesFor = ({ api }) => api.travel.forecast({ actors, hours: 10 }).map(({ actor }) => actor.name);
  expect([table.gm, ...table.players].map(namesFor)).toEqual([
    ["Korga", "Lord Vex", "Grub"],
    ["Korga", "Grub"],
    ["Korga"],
  ]);
});

test("a refused forecast gives no true name", async () => {
  const { uuid } = await addActor(table, disguised(vehicle()));
  expect(() => table.player.api.travel.forecast({ actors: [uuid] })).toThrow("actors: Stranger is not a character");
  const actors = [{ actor: (await party())[1].uuid, by: "mount" }];
  expect(() => table.player.api.travel.forecast({ actors })).toThrow("the speed of Stranger's mount");
});

test("a player's camp status has of an NPC only what the night's card shows", async () => {
  const [hero, stranger] = await party();
  await camp(table, "begin", { actors: [hero, stranger], watches: [stranger] });
  const [own, other] = table.player.api.camp.status().campers;
  expect([own.actor.name, own.activity, own.interruptions]).toEqual(["Korga", "sleep", 0]);
  expect(other).toEqual({ name: "Stranger", activity: "watch", asleep: false });
  expect(table.gm.api.camp.status().campers[1].actor.name).toBe("Lord Vex");
});

test("a player's terrains have no encounter chance and no roll table", async () => {
  await done(table, table.gm.api.travel.setTerrain("arctic", { chance: 20, table: "RollTable.yeti" }));
  const [{ chance, table: rollTable, heat, storm, ...open }] = table.gm.api.travel.terrains();
  expect([chance, rollTable, heat, storm]).toEqual([20, "RollTable.yeti", 0, 0]);
  expect(table.player.api.travel.terrains()[0]).toEqual(open);
});

test("a player is not told how a hidden token fits", async () => {
  const { id } = await addActor(table, ogre());
  const tokens = [{ actorId: id, x: 500, y: 500, hidden: true }];
  const scene = await done(table, table.gm.window.Scene.create({ name: "Hall", tokens }));
  const [{ uuid }] = scene.tokens.contents;
  expect(table.gm.api.movement.fit(uuid)).toBe("free");
  expect(() => table.player.api.movement.fit(uuid)).toThrow("token: a token that is on a scene is needed.");
});
