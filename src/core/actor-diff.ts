import { EXHAUSTION_PATH } from "../adapter/dnd5e";
import { actorAt, idOf, storedAt, uuidOf, type Data, type Doc } from "../adapter/documents";
import { ID } from "../adapter/module";
import { statusEffectId } from "../adapter/statuses";
import { historyFlag, historyOf } from "../state/exhaustion";
import { deletionOf, isSame, type Receipt } from "./receipts";

/** The ledger keeps exhaustion by its history, so that an undo shows there. */
const KEPT_APART = [EXHAUSTION_PATH, historyFlag.path];

/** dnd5e derives these effects from the actor's values, and does so again after an undo. */
const DERIVED_STATUSES = ["exhaustion", "bloodied", "encumbered"];

/** All that a rest changes on an item is its uses, its hit dice and its quantity. */
function valuesOf(doc: Doc): Data {
  const source = { system: storedAt(doc, "system"), flags: { [ID]: storedAt(doc, `flags.${ID}`) ?? {} } };
  const values = Object.entries(foundry.utils.flattenObject(foundry.utils.deepClone(source)));
  const isWatched = (path: string) =>
    doc instanceof Actor ? path !== `flags.${ID}` && !KEPT_APART.includes(path) : /(spent|quantity)$/.test(path);
  return Object.fromEntries(values.filter(([path]) => isWatched(path)));
}

function changedValues(uuid: string, was: Data, is: Data): Receipt[] {
  return Object.keys({ ...was, ...is }).flatMap((path): Receipt[] => {
    const [before, after] = [was[path], is[path]];
    if (isSame(before, after)) return [];
    if (typeof before === "number" && typeof after === "number") return [{ kind: "count", uuid, path, before, after }];
    return [{ kind: "field", uuid, path, before, after }];
  });
}

const ownEffects = ({ effects }: Actor) =>
  effects.filter((effect) => !DERIVED_STATUSES.map(statusEffectId).includes(idOf(effect)));

const partsOf = (actor: Actor) =>
  new Map<string, Doc>([actor, ...actor.items.contents, ...ownEffects(actor)].map((doc) => [uuidOf(doc), doc]));

/** Notes how an actor stands, as JSON that is small enough for the tab's storage. */
export const noteActor = (actor: Actor) => ({
  uuid: uuidOf(actor),
  entries: historyOf(actor).map(({ id }) => id),
  values: Object.fromEntries([...partsOf(actor)].map(([uuid, doc]) => [uuid, valuesOf(doc)])),
  effects: ownEffects(actor).map((effect) => deletionOf(effect).receipt),
});
export type NotedActor = ReturnType<typeof noteActor>;

/** The receipts for all that has changed since. A deleted item is left to the caller, who still has its data. */
export function changesSince({ uuid, entries, values, effects }: NotedActor): Receipt[] {
  const actor = actorAt(uuid);
  if (!actor) return [];
  const parts = partsOf(actor);
  const added = historyOf(actor).filter(({ id }) => !entries.includes(id));
  return [
    ...added.map(({ id }): Receipt => ({ kind: "exhaustion", uuid, id, undone: false })),
    ...effects.filter((effect) => "uuid" in effect && !parts.has(effect.uuid)),
    ...[...parts].flatMap(([part, doc]): Receipt[] =>
      values[part] ? changedValues(part, values[part], valuesOf(doc)) : [{ kind: "created", uuid: part }],
    ),
  ];
}
