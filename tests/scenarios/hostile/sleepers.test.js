/** What a rollback or an Undo gives back to a sleeper. */
import { expect, test } from "vitest";
import { korga } from "../../support/cast.js";
import { hurt, setStatus } from "../../support/dnd5e.js";
import { useTable } from "../../support/table.js";
import { camp, gather, sleepOf } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });

test("a sleeper whose Prone the GM has removed still wakes by damage when a write fails, and gains no Prone", async () => {
  const actors = await gather(table, korga());
  const [sleeper] = actors;
  await camp(table, "begin", { actors, watches: [] });
  await setStatus(table, table.gm, sleeper, "prone", false);
  let [isWoken, hasFailed] = [false, false];
  table.server.failNext(({ action, documentName }) => {
    hasFailed = isWoken;
    isWoken ||= action === "delete" && documentName === "ActiveEffect";
    return hasFailed;
  });
  await hurt(table, table.gm, sleeper, 1);
  expect([hasFailed, sleepOf(sleeper)]).toEqual([true, []]);
});
