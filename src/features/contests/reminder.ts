import * as v from "valibot";
import { idOf, uuidOf } from "../../adapter/documents";
import { stableId } from "../../adapter/module";
import { snapshot } from "../../adapter/snapshot";
import { ownerIds, publicName } from "../../core/audience";
import { defineReaders } from "../../core/card-readers";
import { defineCard } from "../../core/cards";
import { faceAt } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { isHelpless } from "../../rules/creature";
import { actorOf, holdNamed, holdsOn, type Hold } from "../../state/holds";
import { attemptInHold } from "./attempts";
import { remindOfLoose } from "./loose-escape";
import { mayAttempt } from "./offers";
import type { ButtonView } from "./side-view";

const reminderSchema = v.object({
  name: v.string(),
  holds: v.array(v.object({ hold: v.string(), holder: v.string(), held: v.string(), name: v.string() })),
});
type Reminder = v.InferOutput<typeof reminderSchema>;

const lastingHolds = ({ holds }: Reminder) => holds.flatMap(({ hold, held }) => holdNamed({ id: hold, held }) ?? []);

const escapeButton = ({ id, holder }: Hold): ButtonView => ({
  action: "escape",
  label: say("Contest.Hud.escape", { name: publicName(holder) }),
  data: { hold: id },
});

/** Null once every hold is over. */
function buttonsOn(reminder: Reminder): ButtonView[] | null {
  const holds = lastingHolds(reminder);
  return holds.length > 0 ? holds.filter((hold) => mayAttempt("escape", hold)).map(escapeButton) : null;
}

const reminderCard = defineCard("escapeReminder", reminderSchema, {
  template: "escape-reminder",
  partials: ["contest-buttons"],
  page: "holds",
  view(reminder) {
    const buttons = buttonsOn(reminder);
    if (!buttons)
      return { title: say("Contest.Button.escape"), hint: say("Contest.Refused.HoldOver"), spent: say("Spent.over") };
    return { title: say("Hold.Reminder", { name: reminder.name }), hint: say("Hold.ReminderHint"), buttons };
  },
  faces: ({ holds }) => holds.slice(0, 1).map(({ held }) => faceAt(held)),
  follows: buttonsOn,
});

defineReaders((id) => {
  const reminder = reminderCard.read(id);
  const held = reminder && lastingHolds(reminder)[0]?.held.actor;
  return held ? ownerIds(held) : null;
});

reminderCard.onClick({
  escape({ state, data, event }) {
    const hold = lastingHolds(state).find(({ id }) => id === data.hold);
    return attemptInHold("escape", hold, event);
  },
});

async function remind(token: TokenDocument, id: string) {
  const holds = holdsOn(token).map(({ id: hold, data, holder }) => ({ ...data, hold, name: publicName(holder) }));
  if (holds.length === 0 || isHelpless(snapshot(actorOf(token)))) return;
  await reminderCard.post({ name: token.name, holds }, { id, whisper: ownerIds(actorOf(token)) });
}

export function watchTurns() {
  Hooks.on("combatTurnChange", (combat) => {
    const token = combat.combatant?.token;
    if (!token || !combat.started || !token.actor?.statuses.has("grappled") || !isOn("escapeReminder")) return;
    // Stepping back and forth through the turn order finds the same card.
    const id = stableId("escape", idOf(combat), combat.round, uuidOf(token));
    onWriter(() => (holdsOn(token).length > 0 ? remind : remindOfLoose)(token, id));
  });
}
