import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { idOf } from "../../adapter/documents";
import { ID } from "../../adapter/module";
import { restCardKind, type RestDialog } from "../../adapter/rest-steps";
import { isDead, ownName } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import { gmIds, whisperFor } from "../../core/audience";
import { noteDrawn } from "../../core/card-redraw";
import { activateCard } from "../../core/cards";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { defineFlag } from "../../core/stored";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { lastLongOf, restRecordFlag } from "../../state/needs";
import { gainsOf, grantRest, type RestOutcome } from "../../state/rest";
import { pendingRests } from "./plan";

/** The GM allows the long rest that a poor camp made a short one: from its dialog, or afterwards from its card. */

/** On dnd5e's rest card. `lastLong` is when the creature's last long rest had ended, by which to know of a later one. */
const poorRestFlag = defineFlag(
  "poorRest",
  v.object({ endedAt: v.number(), movedClock: v.boolean(), lastLong: v.nullable(v.number()), overruled: v.boolean() }),
);

export async function restLongInstead(dialog: RestDialog) {
  const { advanceTime, request, [ID]: state } = dialog.config;
  await dialog.close();
  await dialog.actor.longRest({ advanceTime, request, [ID]: { ...state, downgraded: false, campsite: "normal" } });
}

const resterOf = (message: ChatMessage) => ChatMessage.getSpeakerActor(message.speaker);

export function markPoorRest(message: ChatMessage) {
  const actor = resterOf(message);
  const timing = actor && pendingRests.get(actor)?.downgraded;
  if (timing)
    message.updateSource({ flags: poorRestFlag.flags({ ...timing, lastLong: lastLongOf(actor), overruled: false }) });
}

/** The card's rest, for as long as it is its creature's latest. A player's card counts only for their own creature. */
function openRestOn(message: ChatMessage) {
  const [rest, actor, { author }] = [poorRestFlag.read(message), resterOf(message), message];
  if (!rest || rest.overruled || !actor || !author || !actor.testUserPermission(author, "OWNER")) return null;
  if (!isCreature(actor) || isDead(actor) || lastLongOf(actor) !== rest.lastLong) return null;
  if (Math.abs(now() - rest.endedAt) >= lengths().day) return null;
  const latest = game.messages.contents.findLast((each) => restCardKind(each) === "result" && resterOf(each) === actor);
  return latest === message ? { rest, actor } : null;
}

function linesOf({ exhaustion, notes, ...gains }: RestOutcome) {
  const eased = exhaustion.to < exhaustion.from ? [say("Rest.Overrule.Eased", exhaustion)] : [];
  return [say("Rest.Overrule.Done"), [...gainsOf(gains), ...eased].join(", "), ...notes].filter(Boolean);
}

const overrule = defineRequest("rest.overrule", v.string(), async (id, sender) => {
  requireGm(sender);
  const message = game.messages.get(id) ?? refuse("Error.CardGone");
  const { rest, actor } = openRestOn(message) ?? refuse("Rest.Overrule.TooLate");
  // A group moves the clock after its members' cards are made.
  const endsAt = Math.max(rest.endedAt, restRecordFlag.read(actor)?.awakeSince ?? -Infinity);
  const options = { campsite: "normal", endsAt, movedClock: rest.movedClock || endsAt > rest.endedAt } as const;
  await transact(async (ledger) => {
    const outcome = (await grantRest(ledger, actor, "long", options)) ?? refuse("Rest.Overrule.Cancelled");
    await ledger.setFlag(message, poorRestFlag, { ...rest, overruled: true });
    const notice = { title: say("Rest.Overrule.Title", { name: ownName(actor) }), lines: linesOf(outcome) };
    await allOf(
      postNotice(
        { ...notice, page: "rests", receipts: ledger.receipts },
        { ledger, whisper: whisperFor("sheet", actor) },
      ),
      outcome.gmNotes.length > 0 && postNotice({ ...notice, lines: outcome.gmNotes }, { ledger, whisper: gmIds() }),
    );
  });
});

export function offerOverrule(message: ChatMessage, html: HTMLElement) {
  if (!game.user.isGM || !poorRestFlag.read(message)) return;
  noteDrawn(message, () => !!openRestOn(message));
  if (!openRestOn(message)) return;
  const row = Object.assign(document.createElement("div"), { className: "grit-buttons grit-overrule" });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: say("Rest.Overrule.Button"),
  });
  button.dataset.grit = "overrule";
  row.append(button);
  activateCard(row, undefined, () => overrule(idOf(message)));
  html.querySelector(".message-content")?.append(row);
}
