import type * as v from "valibot";
import type { Data } from "../adapter/documents";
import { render } from "../adapter/module";
import { fieldNamed, labelOf, valuesIn } from "./form-fields";
import { FieldRefusal, parseInput } from "./refusal";

export interface Question<Action extends string, Values = Data> {
  title: string;
  /** Plain text, a paragraph each. */
  lines?: string[];
  /** A template for form fields, and its context. */
  form?: [template: string, context: object];
  /** For the form's values, by field name. A blank number is null. While one is bad, the dialog says why and stays open. */
  schema?: v.GenericSchema<unknown, Values>;
  /** What to call a field in a complaint, by its name, where its label in the form will not do. */
  labels?: Record<string, string>;
  /** The first is the default. Labels are the module's own wording, never a user's text. */
  buttons: { action: Action; label: string }[];
  /** The label of a last button that is the same as closing the dialog. */
  dismiss?: string;
  /** Adds listeners to the dialog once it is drawn. */
  wire?: (dialog: HTMLElement) => void;
}

const DISMISS = "dismiss";

/** Shows the form's first bad value, if it has one. */
function complain(form: HTMLFormElement, schema: v.GenericSchema, labels: Record<string, string>): boolean {
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  try {
    parseInput(schema, valuesIn(form));
    return false;
  } catch (error) {
    if (!(error instanceof FieldRefusal)) throw error;
    const field = fieldNamed(form, error.field);
    const line = form.querySelector(".grit-problem");
    line?.setAttribute("role", "alert");
    line?.replaceChildren(error.labelled(labels[error.field] ?? (field ? labelOf(field) : error.field)).message);
    field?.setAttribute("aria-invalid", "true");
    field?.focus();
    return true;
  }
}

/** DialogV2 closes once it hears of a click, so a click on a bad form is stopped on its way down. Enter clicks too. */
function stopBadAnswers(dialog: HTMLElement, actions: string[], isBad: (form: HTMLFormElement) => boolean) {
  const check = (event: MouseEvent) => {
    const button = (event.target as Element).closest<HTMLButtonElement>("button[data-action]");
    if (!button?.form || !actions.includes(button.dataset.action ?? "") || !isBad(button.form)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  dialog.addEventListener("click", check, { capture: true });
  // The browser's own checks would word it differently, and would hold up the button that dismisses.
  dialog.querySelector("form")?.setAttribute("novalidate", "");
}

/** Asks this user. Gives the button and the form's values, as the schema parses them, or null when it is closed. */
export async function ask<Action extends string, Values = Data>(question: Question<Action, Values>) {
  const { title, lines = [], form, schema, labels = {}, buttons, dismiss, wire } = question;
  const paragraphs = lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`);
  const problem = schema ? '<p class="grit-problem grit-bad"></p>' : "";
  const actions = buttons.map(({ action }) => action);
  const answer = (await foundry.applications.api.DialogV2.wait({
    window: { title },
    classes: ["grit-dialog"],
    position: { width: 420 },
    content: paragraphs.join("") + (form ? await render(...form) : "") + problem,
    buttons: [...buttons, ...(dismiss ? [{ action: DISMISS, label: dismiss }] : [])].map((button, index) => ({
      ...button,
      default: index === 0,
      callback: (_event: Event, { form }: HTMLButtonElement) => ({
        action: button.action,
        values: valuesIn(form as HTMLFormElement),
      }),
    })),
    render(_event, { element }) {
      if (schema) stopBadAnswers(element, actions, (filled) => complain(filled, schema, labels));
      wire?.(element);
    },
  })) as { action: Action; values: Data } | null;
  if (!answer || answer.action === DISMISS) return null;
  return { action: answer.action, values: (schema ? parseInput(schema, answer.values) : answer.values) as Values };
}
