import * as v from "valibot";
import { storedAt, updateDoc, type Data, type Doc } from "../adapter/documents";
import { ID } from "../adapter/module";
import { readSetting, registerStore, writeSetting } from "../adapter/settings";
import type { Switch } from "../rules/switches";
import { isSame } from "./receipts";
import { parseInput, warn } from "./refusal";
import { say } from "./wording";

/**
 * Everything the module stores is `[version, data]`. Foundry replaces an array whole, where it would merge an object and
 * keep keys that were meant to go. Foundry expands dots in keys, so never key stored data by uuid.
 */

/** Step n turns the data of version n + 1 into that of version n + 2. */
type Migration = (data: unknown) => unknown;

const DAMAGED = Symbol("damaged");
const reported = new Set<string>();

function codec<S extends v.GenericSchema>(key: string, schema: S, migrations: Migration[]) {
  type Opened = v.InferOutput<S> | typeof DAMAGED;
  const version = migrations.length + 1;
  const opened = new WeakMap<object, Opened>();

  function parse([stored, data]: unknown[]): Opened {
    if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > version) return DAMAGED;
    const result = v.safeParse(
      schema,
      migrations.slice(stored - 1).reduce((older, step) => step(older), data),
    );
    return result.success ? result.output : DAMAGED;
  }

  function open(raw: unknown): Opened {
    if (!Array.isArray(raw)) return DAMAGED;
    if (!opened.has(raw)) opened.set(raw, parse(raw));
    return opened.get(raw);
  }

  return {
    read: (raw: unknown, place: () => string): v.InferOutput<S> | undefined => {
      if (!isPresent(raw)) return undefined;
      const data = open(raw);
      if (data !== DAMAGED) return data;
      const report = say("Error.Damaged", { key, place: place() });
      if (game.user.isGM && !reported.has(report)) warn(report);
      reported.add(report);
      return undefined;
    },
    // Checked on the way in as well, so that a fault of ours cannot store what we could not read back.
    seal: (data: v.InferOutput<S>): unknown[] => [version, JSON.parse(JSON.stringify(parseInput(schema, data)))],
  };
}

const isPresent = (raw: unknown) => raw !== undefined && raw !== null;

/** For each flag: its entry for the list of what was set aside, if a document has it and it cannot be read. */
const damageFinders: ((doc: Doc) => { key: string; value: unknown }[])[] = [];
const ASIDE_PATH = `flags.${ID}.damaged`;

/** What cannot be read is set aside when something new takes its place: all at once, as one write may replace several. */
function settingFlagsAside(doc: Doc): Data {
  const kept = [storedAt(doc, ASIDE_PATH) ?? []].flat();
  const found = damageFinders.flatMap((find) => find(doc));
  return { [ASIDE_PATH]: [...kept, ...found.filter((entry) => !kept.some((each) => isSame(each, entry)))] };
}

export interface Flag<T> {
  path: string;
  /** Undefined when absent, or damaged, which the GM is told once. Treat the result as read-only. */
  read(doc: Doc): T | undefined;
  /** Whether an update's changes touch this flag. */
  changedIn(changes: object): boolean;
  /** The value that an update is about to store. */
  within(changes: object): T | undefined;
  /** The value in what a receipt has kept of it. */
  open(raw: unknown): T | undefined;
  /** The `flags` for a document that is about to be created. */
  flags(value: T): Data;
  /** The update that stores a value, to go with other changes in one write. */
  change(doc: Doc, value: T): Data;
  write(doc: Doc, value: T): Promise<void>;
}

export function defineFlag<S extends v.GenericSchema>(key: string, schema: S, migrations: Migration[] = []) {
  const { read, seal } = codec(key, schema, migrations);
  const path = `flags.${ID}.${key}`;
  const rawIn = (data: object & { flags?: { [ID]?: Data } }) => data.flags?.[ID]?.[key];
  const flag: Flag<v.InferOutput<S>> = {
    path,
    read: (doc) =>
      read(rawIn(doc), () => ("name" in doc && typeof doc.name === "string" && doc.name) || doc.documentName),
    changedIn: (changes) => rawIn(changes) !== undefined,
    within: (changes) => read(rawIn(changes), () => say("Error.World")),
    open: (raw) => read(raw, () => say("Error.World")),
    flags: (value) => ({ [ID]: { [key]: seal(value) } }),
    change: (doc, value) => ({ [path]: seal(value), ...(isDamaged(doc) && settingFlagsAside(doc)) }),
    write: (doc, value) => updateDoc(doc, flag.change(doc, value)),
  };
  const isDamaged = (doc: Doc) => isPresent(rawIn(doc)) && flag.read(doc) === undefined;
  damageFinders.push((doc) => (isDamaged(doc) ? [{ key, value: rawIn(doc) }] : []));
  return flag;
}

export interface Store<T> {
  key: string;
  /** The initial value when nothing is stored, or it is damaged. Treat the result as read-only. */
  read(): T;
  /** The value in what a receipt has kept of it. */
  open(raw: unknown): T;
  /** Sets aside damaged data, and gives what to put in the setting. */
  prepare(value: T): Promise<unknown>;
  write(value: T): Promise<void>;
  /** Calls back on every client. */
  watch(listener: () => void): void;
}

const DAMAGED_KEY: string = "damaged";
const stores = new Map<string, (() => void)[]>();

/** One at a time, as stores that are written together all add to the one list. */
let settingAside: Promise<unknown> = Promise.resolve();
function setAside(key: string, value: unknown) {
  const add = () => writeSetting(DAMAGED_KEY, [readSetting(DAMAGED_KEY) ?? [], { key, value }].flat());
  return (settingAside = settingAside.then(add, add));
}

/** World state that belongs to no document, in a hidden setting. Only a GM can write it. */
export function defineStore<S extends v.GenericSchema, Key extends string>(
  // Stores and switches are all settings, and the later of two with one key would replace the earlier.
  key: Key extends Switch ? never : Key,
  schema: S,
  initial: v.InferOutput<S>,
  migrations: Migration[] = [],
) {
  const { read, seal } = codec(key, schema, migrations);
  const listeners: (() => void)[] = [];
  stores.set(key, listeners);
  const setting: string = key;
  const unlessBlank = (value: unknown) => (Array.isArray(value) && value.length === 0 ? undefined : value);
  const raw = () => unlessBlank(readSetting(setting));
  const open = (value: unknown) => read(value, () => say("Error.World"));
  const store: Store<v.InferOutput<S>> = {
    key,
    read: () => open(raw()) ?? initial,
    open: (value) => open(unlessBlank(value)) ?? initial,
    async prepare(value) {
      if (isPresent(raw()) && open(raw()) === undefined) await setAside(key, raw());
      return seal(value);
    },
    write: async (value) => writeSetting(setting, await store.prepare(value)),
    watch: (listener) => void listeners.push(listener),
  };
  return store;
}

export const storeKeys = () => [...stores.keys(), DAMAGED_KEY];

export function registerStores() {
  for (const key of storeKeys()) registerStore(key, () => stores.get(key)?.forEach((listener) => listener()));
}
