import type { Data } from "../adapter/documents";
import { render } from "../adapter/module";

export interface Question<Action extends string> {
  title: string;
  /** Plain text, a paragraph each. */
  lines?: string[];
  /** A template for form fields, and its context. */
  form?: [template: string, context: object];
  /** The first is the default. Labels are the module's own wording, never a user's text. */
  buttons: { action: Action; label: string }[];
}

/** Asks this user. Gives the button and the form's values, or null when the dialog is closed. */
export async function ask<Action extends string>({ title, lines = [], form, buttons }: Question<Action>) {
  const paragraphs = lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`);
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title },
    classes: ["grit-dialog"],
    position: { width: 420 },
    content: paragraphs.join("") + (form ? await render(...form) : ""),
    buttons: buttons.map(({ action, label }, index) => ({
      action,
      label,
      default: index === 0,
      callback: (_event: Event, button: HTMLButtonElement) => ({
        action,
        values: new foundry.applications.ux.FormDataExtended(button.form as HTMLFormElement).object,
      }),
    })),
  });
  return answer as { action: Action; values: Data } | null;
}
