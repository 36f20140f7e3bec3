import { describe, expect, test } from "vitest";
import { addActor, bryn } from "../support/cast.js";
import { useTable } from "../support/table.js";

describe.each(["legacy", "modern"])("real dnd5e under %s rules", (rules) => {
  const table = useTable({ rules, players: ["Ann"], module: false });

  test("derives a hero's numbers on every client", async () => {
    const actor = await addActor(table, bryn(), { owner: table.player });
    const { attributes, skills } = table.player.get(actor).system;
    expect([attributes.ac.value, attributes.hp.max, attributes.movement.walk, skills.ath.total]).toEqual([
      18, 52, 30, 6,
    ]);
  });
});
