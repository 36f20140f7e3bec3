import * as v from "valibot";
import { idOf, uuidOf } from "../../adapter/documents";
import { factsOfItem } from "../../adapter/grapple-items";
import { documentOf, tokenSchema } from "../../core/arguments";
import { maySee } from "../../core/audience";
import { attempt, parseInput, refuseField, warn } from "../../core/refusal";
import { choiceOf, optionsOf } from "../../core/schemas";
import { termsOf } from "../../rules/grapple-text";
import { MANEUVER_NAMES } from "../../rules/maneuvers";
import { holdsOf, type Hold } from "../../state/holds";
import { requestContest } from "./attempts";
import { maneuverSelected, releaseSelected } from "./controls";
import { grantHold, holdNow, releaseHold } from "./hold-requests";
import { termsFields } from "./hold-terms";

const maneuver = choiceOf(MANEUVER_NAMES);
const contestInput = optionsOf({
  maneuver,
  attacker: tokenSchema,
  defender: tokenSchema,
  override: v.optional(v.boolean(), false),
});
const pairFields = { holder: tokenSchema, held: tokenSchema };
const pairInput = optionsOf(pairFields);
const holdInput = optionsOf({ ...pairFields, ...termsFields, item: v.optional(v.unknown()) });

/** An unlinked token has its own copy of each of its actor's items. */
function holdersItem(holder: TokenDocument, input: unknown): Item {
  const found = documentOf(input);
  const isTheirs = found instanceof Item && (found.actor === holder.actor || found.actor === holder.baseActor);
  return (isTheirs ? holder.actor?.items.get(idOf(found)) : null) ?? refuseField("item", "Error.NotHoldersItem");
}

const ifSeen = (token: TokenDocument) => (maySee("presence", token) ? token : null);

/** As much of a hold as this user's cards would show. */
const describe = ({ holder, held, restrained, data }: Hold) => ({
  holder: ifSeen(holder),
  held: ifSeen(held),
  restrained,
  escapeDc: maySee("tactics", holder) ? data.escapeDc : undefined,
});

/** A bad argument throws. When the rules say no, the user is told why and the call gives null or false. */
export const contestsApi = {
  async contest(input: unknown): Promise<ChatMessage | null> {
    const { maneuver, override, ...pair } = parseInput(contestInput, input);
    const { id = "", objection } = (await attempt(() => requestContest(maneuver, pair, override))) ?? {};
    if (objection) warn(objection);
    return game.messages.get(id) ?? null;
  },

  async maneuver(name: unknown) {
    const input = parseInput(v.object({ maneuver }), { maneuver: name });
    await attempt(() => maneuverSelected(input.maneuver));
  },

  async hold(input: unknown): Promise<boolean> {
    const { holder, held, item: given, ...own } = parseInput(holdInput, input);
    const item = given === undefined ? undefined : holdersItem(holder, given);
    const chosen = Object.fromEntries(Object.entries<unknown>(own).filter(([, value]) => value !== undefined));
    const begin = () =>
      item
        ? holdNow({ holder, held }, { ...termsOf(factsOfItem(item)), ...chosen }, item)
        : grantHold({ holder: uuidOf(holder), held: uuidOf(held), ...own, claims: [] });
    return (await attempt(begin)) !== null;
  },

  async release(input?: unknown): Promise<boolean> {
    const pair = parseInput(v.optional(pairInput), input);
    const release = pair
      ? () => releaseHold({ holder: uuidOf(pair.holder), held: uuidOf(pair.held) })
      : releaseSelected;
    return (await attempt(release)) !== null;
  },

  holds(input: unknown) {
    const { token } = parseInput(v.object({ token: tokenSchema }), { token: input });
    // Any answer about a hidden token would say that it is the one at the other end.
    return maySee("presence", token) ? holdsOf(token).map(describe) : [];
  },
};
