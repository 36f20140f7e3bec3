import * as v from "valibot";
import { deleteDoc, type Doc } from "../../adapter/documents";
import { defineMessage } from "../../core/socket";
import { markOn } from "../../state/scratch";
import "./echo";

/** Long enough for a tab that is drawing a scene. */
const ANSWER_MILLISECONDS = 5000;

/** The runs that this tab has under way. */
export const ownRuns = new Set<string>();
/** For each sweep that is waiting: the runs that other tabs have spoken for. */
const waiting = new Set<Set<string>>();

const sendRuns = defineMessage("checkRuns", v.array(v.string()), (runs, sender) => {
  if (sender.isGM) for (const claimed of waiting) for (const run of runs) claimed.add(run);
});
const askForRuns = defineMessage("askCheckRuns", v.null(), (_, sender) => {
  if (ownRuns.size > 0) sendRuns([...ownRuns], sender);
});

type Mark = NonNullable<ReturnType<typeof markOn>>;

/** Scenes come first, so that no token outlives its actor. Whatever a player owns, a player could have marked. */
function marked(isWanted: (mark: Mark) => boolean): Doc[] {
  const all = [game.scenes, game.actors, game.journal, game.tables].flatMap(
    ({ contents }) => contents as (Doc & { hasPlayerOwner: boolean })[],
  );
  return all.filter((doc) => {
    const mark = markOn(doc);
    return mark && isWanted(mark) && !doc.hasPlayerOwner;
  });
}

/** Tries each twice, and goes on past one that stays. Gives how many are left. */
export async function removeRuns(isWanted: (mark: Mark) => boolean): Promise<number> {
  for (const doc of marked(isWanted)) {
    await deleteDoc(doc)
      .catch(() => deleteDoc(doc))
      .catch(console.warn);
  }
  return marked(isWanted).length;
}

/** Another GM who is online sees to their own, when their tab loads. */
const mayBeLeft = ({ run, user }: Mark) =>
  !ownRuns.has(run) && (user === game.user.id || !game.users.get(user)?.active);

/** Removes what a run left when its tab closed. Foundry does not say whether a user has another tab, so those are asked. */
export async function sweep() {
  const runs = marked(mayBeLeft).map((doc) => markOn(doc)?.run);
  if (runs.length === 0) return;
  const claimed = new Set<string>();
  waiting.add(claimed);
  askForRuns(null);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MILLISECONDS));
  waiting.delete(claimed);
  await removeRuns((mark) => runs.includes(mark.run) && !claimed.has(mark.run) && mayBeLeft(mark));
}
