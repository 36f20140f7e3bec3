export const ID = "grit-and-grapple";

/** Foundry names the user who made a write, and not the tab. */
const TAB = Math.random();

/** Options that mark a write as the module's own, so that its hooks can tell it from a user's. */
export const ours = () => ({ [ID]: TAB });
export const isOurs = (options: object) => ID in options;
export const isAnotherTabs = (options: object) =>
  ID in options && typeof options[ID] === "number" && options[ID] !== TAB;

export const iconPath = (name: string) => `modules/${ID}/icons/${name}.svg`;

export const templatePath = (name: string) => `modules/${ID}/templates/${name}.hbs`;
export const render = (name: string, context: object) =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });

/** The partials that any card or window may use. */
export const SHARED_PARTS = ["parts/face", "parts/row", "parts/lines"];

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Other templates can then include it as `{{> grit/<name>}}`. */
export async function preload(name: string) {
  compiled.set(name, await foundry.applications.handlebars.getTemplate(templatePath(name), `grit/${name}`));
}

/**
 * Fills an element with a template inside a frame, and then calls `wire`. Once both are loaded it does so before it
 * returns: the chat log scrolls to a new message by the height that the render hooks leave it with.
 */
export async function fill(element: HTMLElement, names: [body: string, frame: string], view: object, wire: () => void) {
  for (const name of names) if (!compiled.has(name)) await preload(name);
  element.innerHTML = names.reduce((body, name) => compiled.get(name)?.({ ...view, body }) ?? "", "");
  wire();
}

/** A document id that depends only on its parts, so that a repeated creation finds the first one. */
export function stableId(...parts: (string | number)[]): string {
  // 64-bit FNV-1a. The platform's own digest is asynchronous and absent from pages served over plain HTTP.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(parts.join("|"))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
