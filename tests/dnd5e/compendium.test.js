import { expect, test } from "vitest";
import { useTable } from "../support/table.js";

const table = useTable({ rules: "modern", players: [], module: false });

test.each(["heroes", "monsters", "actors24"])("every creature in %s is valid and has an armor class", async (name) => {
  const actors = await table.gm.game.packs.get(`dnd5e.${name}`).getDocuments({ type__in: ["character", "npc"] });
  const broken = actors.filter(
    (actor) => !actor.validate({ strict: false }) || !(actor.system.attributes.ac.value >= 0),
  );
  expect(actors.length).toBeGreaterThan(10);
  expect(broken.map((actor) => actor.name)).toEqual([]);
});
