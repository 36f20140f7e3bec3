import { stableId } from "../../adapter/module";
import { positionOf, type Position } from "../../adapter/tokens";
import { ownerIds } from "../../core/audience";
import { isOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { mayCarry, mayShare } from "../../rules/movement/spaces";
import { carries, combatAround, creaturesAt, occupantOf, overlap } from "../../state/occupants";

/** The creatures in whose spaces a token may not stop, were it to stop at this position. Only a combat has any. */
export function crowdedBy(token: TokenDocument, at: Position): TokenDocument[] {
  const mover = combatAround(token) && isOn("noSharedSpaces") && occupantOf(token);
  if (!mover) return [];
  return creaturesAt(token, at).filter((other) => {
    const occupant = occupantOf(other);
    if (!occupant || mayShare(mover, occupant) || carries(token, other)) return false;
    // A rider is moved after its mount.
    return !mayCarry(mover, occupant) || !overlap(token, positionOf(token), other);
  });
}

/** The other creature goes unnamed: the owner may not be able to see it. */
async function remind(token: TokenDocument, id: string) {
  if (!token.actor || crowdedBy(token, positionOf(token)).length === 0) return;
  const lines = [say("Movement.Reminder", { name: token.name })];
  await postNotice(
    { title: say("Movement.ReminderTitle"), lines, page: "spaces" },
    { id, whisper: ownerIds(token.actor) },
  );
}

export function remindAtTurnEnd() {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const token = combat.combatants.get(prior.combatantId ?? "")?.token;
    const rounds = (current.round ?? 0) - (prior.round ?? 0);
    const isForwards = rounds > 0 || (rounds === 0 && (current.turn ?? 0) > (prior.turn ?? 0));
    if (!token || !prior.round || !isForwards) return;
    onWriter(() => remind(token, stableId("shared", combat.id ?? "", prior.round ?? 0, prior.combatantId ?? "")));
  });
}
