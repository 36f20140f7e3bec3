import * as v from "valibot";
import { idOf, uuidOf } from "../../adapter/documents";
import { stableId } from "../../adapter/module";
import { snapshot } from "../../adapter/snapshot";
import { ownerIds, publicName } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { isHelpless } from "../../rules/creature";
import { actorOf, holdsOn } from "../../state/holds";
import { escapeByButton } from "./actions";

const reminderCard = defineCard(
  "escapeReminder",
  v.object({
    name: v.string(),
    holds: v.array(v.object({ hold: v.string(), holder: v.string(), held: v.string(), name: v.string() })),
  }),
  {
    template: "escape-reminder",
    page: "holds",
    view: ({ name, holds }) => ({ title: say("Hold.Reminder", { name }), holds }),
  },
);
reminderCard.onClick({ escape: escapeByButton });

async function remind(token: TokenDocument, id: string) {
  const holds = holdsOn(token).map(({ id: hold, data, holder }) => ({ ...data, hold, name: publicName(holder) }));
  if (holds.length === 0 || isHelpless(snapshot(actorOf(token)))) return;
  await reminderCard.post({ name: token.name, holds }, { id, whisper: ownerIds(actorOf(token)) });
}

export function watchTurns() {
  Hooks.on("combatTurnChange", (combat) => {
    const token = combat.combatant?.token;
    if (!token || !combat.started || holdsOn(token).length === 0 || !isOn("escapeReminder")) return;
    // Stepping back and forth through the turn order finds the same card.
    const id = stableId("escape", idOf(combat), combat.round, uuidOf(token));
    onWriter(() => remind(token, id));
  });
}
