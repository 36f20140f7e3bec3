import * as v from "valibot";
import { ID } from "../adapter/module";
import type { Phrase, PhraseData } from "../rules/phrase";
import { say } from "./wording";

/** An expected "no", with a reason that is fit to show to whoever asked. */
export class Refusal extends Error {}

export function refuse(what: string | Phrase, data?: PhraseData): never {
  throw new Refusal(say(what, data));
}

/** A bad value. It names the option as a macro wrote it; a form gives it the label that people see. */
export class FieldRefusal extends Refusal {
  readonly field: string;
  readonly problem: Phrase;

  constructor(field: string, problem: Phrase) {
    super(say("Error.Field", { field, problem }));
    this.field = field;
    this.problem = problem;
  }

  labelled(label: string) {
    return new FieldRefusal(label, this.problem);
  }
}

export function refuseField(field: string, key: string, data?: PhraseData): never {
  throw new FieldRefusal(field, { key, data });
}

/** Runs a window's checks, and has any bad value called by its label. */
export function withLabels<T>(labelOf: (field: string) => string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FieldRefusal ? error.labelled(labelOf(error.field) ?? error.field) : error;
  }
}

// Foundry reads a notification as HTML.
export const warn = (text: string) => void ui.notifications.warn(foundry.utils.escapeHTML(text));
export const inform = (text: string) => void ui.notifications.info(foundry.utils.escapeHTML(text));

/** What to tell a user about an error. A fault's details go to the console. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(`${ID} |`, error);
  return say("Error.Fault");
}

/** Runs work that no caller waits for, such as a click. If it throws, this user is told why. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    warn(explain(error));
    return null;
  }
}

/** Checks input against a schema, and refuses with the name of the field. A schema's messages are wording keys. */
export function parseInput<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: "Error.Invalid" });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const values = { received: issue.received.slice(0, 60), expected: issue.expected ?? "" };
  const field = issue.path?.map(({ key }) => String(key)).join(".") ?? say("Error.Arguments");
  refuseField(field, issue.input === undefined ? "Error.Missing" : issue.message, values);
}

/** Checks a value that has no object around it to give it a name. */
export const parseField = <S extends v.GenericSchema>(name: string, schema: S, value: unknown): v.InferOutput<S> =>
  parseInput(v.object({ [name]: schema }), { [name]: value })[name];

/** A fault of ours never stops a move: it is logged, and Foundry's own answer stands. */
export function unlessFaulty<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch (error) {
    explain(error);
    return otherwise;
  }
}
