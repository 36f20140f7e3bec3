import { statusEffectId } from "./effects";
import { idOf, storedAt, uuidOf, type Data, type Doc } from "./documents";
import { EXHAUSTION_PATH, historyFlag, historyOf } from "./exhaustion";
import { ID } from "./module";
import { deletionOf, isSame, type Receipt } from "./receipts";

/** The ledger keeps exhaustion by its history, so that an undo shows there. */
const KEPT_APART = [EXHAUSTION_PATH, historyFlag.path];

/** dnd5e derives these effects from the actor's values, and does so again after an undo. */
const DERIVED_STATUSES = ["exhaustion", "bloodied", "encumbered"];

function valuesOf(doc: Doc): Data {
  const source = { system: storedAt(doc, "system"), flags: { [ID]: storedAt(doc, `flags.${ID}`) ?? {} } };
  const values = Object.entries(foundry.utils.flattenObject(foundry.utils.deepClone(source)));
  return Object.fromEntries(values.filter(([path]) => path !== `flags.${ID}` && !KEPT_APART.includes(path)));
}

function changedValues(uuid: string, was: Data, is: Data): Receipt[] {
  return Object.keys({ ...was, ...is }).flatMap((path): Receipt[] => {
    const [before, after] = [was[path], is[path]];
    if (isSame(before, after)) return [];
    if (typeof before === "number" && typeof after === "number") return [{ kind: "count", uuid, path, before, after }];
    return [{ kind: "field", uuid, path, before, after }];
  });
}

function partsOf(actor: Actor): Map<string, Doc> {
  const derived = DERIVED_STATUSES.map(statusEffectId);
  const effects = actor.effects.filter((effect) => !derived.includes(idOf(effect)));
  return new Map([actor, ...actor.items.contents, ...effects].map((doc) => [uuidOf(doc), doc]));
}

/** Notes how an actor stands. The function it returns gives the receipts for all that has changed since. */
export function watchActor(actor: Actor): () => Receipt[] {
  const entries = new Set(historyOf(actor).map(({ id }) => id));
  const known = new Map(
    [...partsOf(actor)].map(([uuid, doc]) => [uuid, { values: valuesOf(doc), deleted: deletionOf(doc).receipt }]),
  );
  return () => {
    const parts = partsOf(actor);
    const changed = [...known].flatMap(([uuid, { values, deleted }]) => {
      const doc = parts.get(uuid);
      return doc ? changedValues(uuid, values, valuesOf(doc)) : [deleted];
    });
    const created = [...parts.keys()].filter((uuid) => !known.has(uuid));
    const added = historyOf(actor).filter(({ id }) => !entries.has(id));
    return [
      ...added.map(({ id }): Receipt => ({ kind: "exhaustion", uuid: uuidOf(actor), id, undone: false })),
      ...changed,
      ...created.map((uuid): Receipt => ({ kind: "created", uuid })),
    ];
  };
}
