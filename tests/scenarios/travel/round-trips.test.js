import { expect, test } from "vitest";
import { addActor, bryn } from "../../support/cast.js";
import { countRoundTrips } from "../../support/round-trips.js";
import { useTable } from "../../support/table.js";

const table = useTable({ players: [], settings: { "grit-and-grapple.lostSleep": false } });
const roundTripsOf = countRoundTrips(table);

async function tripsFor(size) {
  const { travel, camp } = table.gm.api;
  const actors = [];
  for (let made = 0; made < size; made++) actors.push(await addActor(table, bryn({ hp: 9, spent: 5, exhaustion: 1 })));
  table.dice(...Array(size * 8).fill(9));
  const trips = {};
  trips.day = await roundTripsOf(() => travel.run({ actors, terrain: "grassland", torrential: true, hours: 10 }));
  trips.undo = await roundTripsOf(() => travel.undo());
  trips.begin = await roundTripsOf(() => camp.begin({ actors, watches: [] }));
  trips.dawn = await roundTripsOf(() => camp.run());
  return trips;
}

test("a day, its Undo and a night wait no longer for four than for one", async () => {
  const [one, four] = [await tripsFor(1), await tripsFor(4)];
  for (const [gesture, most] of Object.entries({ day: 20, undo: 20, begin: 10, dawn: 20 })) {
    expect(four[gesture], gesture).toBeLessThanOrEqual(Math.min(most, one[gesture]));
  }
});
