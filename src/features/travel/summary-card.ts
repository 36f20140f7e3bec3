import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { exhaustionOf, isDead } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import { plainUndo } from "../../core/card-undo";
import { defineCard } from "../../core/cards";
import { faceAt } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { netChanges, receiptsSchema, type Receipt, type ReceiptOf } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { reversalOf } from "../../core/reversals";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { phrase } from "../../rules/phrase";
import {
  announcedNightSchema,
  expireOldUndo,
  latestStore,
  markLatest,
  pendingNight,
  whyNotLatest,
} from "../../state/journey";
import { lastLongOf } from "../../state/needs";
import { routeStore } from "../../state/route";
import { isRoutine, linesView, tagsView } from "./lines";
import { grantNight } from "./night";
import { dayPlanSchema } from "./plan";
import { isTold, journeyStore, settlePlace } from "./progress";
import { savesCard } from "./saves-card";
import { summarySchema, type Summary } from "./summary";

const cardSchema = v.object({
  ...summarySchema.entries,
  receipts: receiptsSchema,
  undone: v.boolean(),
  /** Once it is undone: its plan, and the latest day or night before it. */
  again: v.optional(v.object({ plan: dayPlanSchema, after: v.nullable(v.string()) })),
});

const changeOf = (receipts: Receipt[], { key }: { key: string }) =>
  receipts.find((each): each is ReceiptOf<"setting"> => each.kind === "setting" && each.key === key);

/** The plan of a card's day, or of the first of its days. */
function planIn({ receipts, miles, repeat }: v.InferOutput<typeof cardSchema>) {
  const { plan } = journeyStore.open(changeOf(receipts, journeyStore)?.after);
  if (!plan || miles === undefined) return undefined;
  const first = repeat && { hot: null, torrential: null, newJourney: repeat.isNew === true };
  return { plan: { ...plan, ...first }, after: latestStore.open(changeOf(receipts, latestStore)?.before) };
}

const isKnown = ({ believed }: Summary) => !believed || isTold(believed.serial);

/** Hands over the night that a day has left to play, if there is one. */
export function requestCamp() {
  const night = pendingNight();
  if (night) announce("campRequested", v.parse(announcedNightSchema, night));
}

/** A night that was refused can be granted until the morning is past, or its creature has rested or died. */
function isStillOwed(refused: Summary["people"][number]["refused"], uuid = "") {
  const actor = actorAt(uuid);
  if (!refused || !actor || isDead(actor)) return false;
  return Math.abs(now() - refused.dawn) < lengths().hour && (lastLongOf(actor) ?? -Infinity) < refused.dawn;
}

/** A row for each traveller who had something happen. The nights of the others share one. */
function peopleView({ people, miles }: Summary, isOpen: boolean) {
  const all = people.map(({ uuid, name, from, to, refused, lines, passed }) => ({
    uuid,
    name,
    face: faceAt(uuid),
    tags: tagsView([...lines, ...passed], uuid),
    aside: from + to > 0 && say(from === to ? "Travel.Summary.Level" : "Travel.Summary.Levels", { from, to }),
    lines: linesView([...lines, ...passed], uuid),
    mayGrantRest: isOpen && isStillOwed(refused, uuid),
    isEventful: from !== to || !isRoutine([...lines, ...passed], uuid),
  }));
  const rows = all.filter(({ isEventful }) => isEventful);
  const lines = all
    .filter((row) => !rows.includes(row))
    .flatMap(({ name, lines }) => lines.map((line) => ({ ...line, text: say("Log.Of", { name, events: line.text }) })));
  const isQuiet = miles !== undefined && (lines.length > 0 || rows.length === 0);
  const text = say(rows.length > 0 ? "Travel.Summary.QuietOthers" : "Travel.Summary.Quiet");
  return { people: rows, quiet: isQuiet && { tags: [{ text }], lines } };
}

const logView = ({ repeat }: Summary) =>
  (repeat?.log ?? [])
    .map(({ day, lines }) => ({ name: say("Travel.Day", { day }), lines: linesView(lines) }))
    .filter(({ lines }) => lines.length > 0);

/** Whether the GM can still add to the day. */
const takesMore = (id: string) => game.user.isGM && !whyNotLatest(id);

const leadsToCamp = (id: string) => !whyNotLatest(id) && pendingNight() !== null && isOn("camp");

export const summaryCard = defineCard("day", cardSchema, {
  template: "travel/summary",
  page: "travel",
  view(summary, id) {
    const { name, believed, undone } = summary;
    const { miles, aside, share } = (!game.user.isGM && !isKnown(summary) && believed) || summary;
    const astray =
      believed && !isKnown(summary) ? [{ text: say("Route.Believe", { progress: believed.aside }), secret: true }] : [];
    return {
      title: miles === undefined ? name : say("Travel.Summary.Title", { name, miles: formatAmount("miles", miles) }),
      aside,
      undone,
      lines: linesView([...summary.lines, ...astray]),
      share,
      ...peopleView(summary, takesMore(id)),
      log: logView(summary),
      gmButtons: leadsToCamp(id) ? [{ action: "camp", label: "GRIT.Travel.OpenCamp" }] : [],
    };
  },
  follows: (summary, id) => [
    isKnown(summary),
    summary.receipts.length > 0 && [leadsToCamp(id), takesMore(id)],
    summary.people.map(({ uuid = "", refused }) => [actorAt(uuid)?.isOwner, faceAt(uuid), isStillOwed(refused, uuid)]),
  ],
  undo: {
    ...plainUndo(),
    undone: (state) => ({ ...state, receipts: [], undone: true, again: planIn(state) }),
    waits: whyNotLatest,
    obstacle({ receipts }) {
      const route = changeOf(receipts, routeStore);
      return route && !reversalOf("setting").stands(route) ? phrase("Route.EditedSince") : null;
    },
    async alongside(ledger, { savesId = "" }) {
      const run = savesCard.read(savesId);
      await allOf(run && savesCard.update(savesId, { ...run, status: "undone" }, ledger), settlePlace(ledger));
    },
  },
});

/** The GM overrules the hit point that a night's rest needs. The day's Undo then takes that rest back too. */
const restAnyway = defineRequest(
  "travel.restAnyway",
  v.object({ id: v.string(), uuid: v.string() }),
  async ({ id, uuid }, sender) => {
    requireGm(sender);
    const [summary, actor] = [summaryCard.require(id), actorAt(uuid) ?? refuse("Travel.Error.ActorGone")];
    const person = summary.people.find((each) => each.uuid === uuid);
    const { campsite, safeDay } =
      (takesMore(id) && isStillOwed(person?.refused, uuid) && person?.refused) || refuse("Travel.Error.MovedOn");
    await transact(async (ledger) => {
      const lines = [
        { text: say("Travel.Summary.RestedAnyway") },
        ...(await grantNight(ledger, actor, { campsite, safeDay })),
      ];
      const people = summary.people.map((each) =>
        each === person
          ? { ...each, refused: undefined, to: exhaustionOf(actor), lines: [...each.lines, ...lines] }
          : each,
      );
      await extendSummary(ledger, id, { ...summary, people });
    });
  },
);

summaryCard.onClick({ camp: requestCamp, restAnyway: ({ id, data }) => restAnyway({ id, uuid: data.uuid ?? "" }) });

/**
 * The last change of a day's transaction. Its Undo takes back all that the ledger holds, and what is being `logged`. Gives the
 * card's id.
 */
export async function postSummary(
  ledger: Ledger,
  summary: Summary,
  { logged, whisper }: { logged?: Promise<unknown>; whisper?: string[] } = {},
): Promise<string> {
  const id = foundry.utils.randomID();
  await allOf(markLatest(ledger, id), logged);
  expireOldUndo(summaryCard, (state) => (state.receipts.length > 0 ? { ...state, receipts: [] } : null));
  return summaryCard.post(
    { ...summary, receipts: netChanges(ledger.receipts), undone: false },
    { id, ledger, whisper },
  );
}

/** The same, for more days on a card that is already there. */
export function extendSummary(ledger: Ledger, id: string, summary: Summary) {
  const receipts = netChanges([...summaryCard.require(id).receipts, ...ledger.receipts]);
  return summaryCard.update(id, { ...summary, receipts, undone: false }, ledger);
}
