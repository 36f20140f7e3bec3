import * as v from "valibot";
import { updateDoc } from "../../adapter/documents";
import { parseField, refuse } from "../../core/refusal";
import { defineRequest, requireOwner } from "../../core/requests";
import { rollSchema } from "../../core/schemas";
import { allOf } from "../../core/together";
import { pendingIn } from "../../rules/travel/play";
import { characterAt } from "../../state/shapes";
import { TASK_NAMES } from "../../state/tasks";
import { checksOffered, withCheck, withLosses } from "./checks";
import { CHOICES, morningOf } from "./morning";
import { setUpDay, type OpenDay } from "./open-day";
import { MEMBER_FIELDS } from "./plan";
import { requireOpen } from "./save-requests";
import { replayed, type SaveRun } from "./save-run";
import { savesCard } from "./saves-card";

/** What players answer on a day's card, and the GM for anyone. */

function requireMorningOf(id: string, sender: User, uuids: string[]) {
  for (const uuid of uuids) requireOwner(sender, characterAt(uuid) ?? refuse("Travel.Error.ActorGone"));
  const run = requireOpen(id);
  const { day } = run;
  if (!day?.dice) refuse("Travel.Error.NotDue");
  return { run, day, dice: day.dice, setup: setUpDay(day) };
}

/** Whoever now navigates, or no longer does, may have led the party astray. */
async function redraw(id: string, run: SaveRun, day: OpenDay) {
  const dice = day.dice && (await withLosses(day.dice, setUpDay(day)));
  const [drawn, message] = [replayed({ ...run, day: { ...day, dice } }), game.messages.get(id)];
  // A card that waited only for an encounter now has a save for the players.
  const isDue = !!message?.whisper.length && pendingIn(drawn.rounds).length > 0;
  await allOf(savesCard.update(id, drawn), isDue && updateDoc(message, { whisper: [] }));
}

/** A player takes no more berries than the packs hold. The GM's need no item. */
function requireBerries(day: OpenDay) {
  const { stock, sharing } = setUpDay(day);
  if (stock && sharing.wanted.berries > stock.berries) refuse("Travel.Morning.NoBerries");
}

const choiceSchema = v.object({
  id: v.string(),
  uuids: v.array(v.string()),
  choice: v.picklist(CHOICES),
  value: v.unknown(),
});

export const choose = defineRequest("travel.choose", choiceSchema, async ({ id, uuids, choice, value }, sender) => {
  const { run, day, dice, setup } = requireMorningOf(id, sender, uuids);
  const chosen: unknown = parseField(choice, MEMBER_FIELDS[choice], value);
  const actors = day.plan.actors.map((member) =>
    uuids.includes(member.actor) ? { ...member, [choice]: chosen } : member,
  );
  const changed = { ...day, plan: { ...day.plan, actors } };
  if (!sender.isGM) {
    const rows = morningOf(dice, setup, run.saves).rows.filter(({ uuid }) => uuids.includes(uuid));
    if (rows.some(({ fixed }) => fixed.includes(choice))) refuse("Travel.Morning.Fixed");
    if (!uuids.every((uuid) => rows.some((row) => row.uuid === uuid && row.choices.includes(choice))))
      refuse("Travel.Morning.NoChoice");
    if (chosen === "goodberries") requireBerries(changed);
  }
  await redraw(id, run, changed);
});

const checkSchema = v.object({
  id: v.string(),
  uuid: v.string(),
  task: v.picklist(TASK_NAMES),
  stage: v.number(),
  roll: rollSchema,
});

export const submitCheck = defineRequest(
  "travel.check",
  checkSchema,
  async ({ id, uuid, task, stage, roll }, sender) => {
    const { run, day, dice, setup } = requireMorningOf(id, sender, [uuid]);
    const due = checksOffered(dice, setup).find(
      (each) => each.person.member.actor === uuid && each.task === task && each.index === stage,
    );
    const rolled = due && (await withCheck(dice, setup, due, { ...roll, userId: sender.id ?? "" }));
    await redraw(id, run, { ...day, dice: rolled ?? dice });
    if (!due) refuse("Travel.Morning.NotDue");
  },
);
