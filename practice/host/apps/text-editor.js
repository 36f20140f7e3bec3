import { element } from "./inputs.js";

export function createAnchor({ attrs = {}, dataset = {}, classes = [], name, icon } = {}) {
  const anchor = element(
    "a",
    { class: classes.join(" "), ...attrs },
    icon && element("i", { class: icon, inert: true }),
    name,
  );
  for (const [key, value] of Object.entries(dataset))
    if (value !== null && value !== undefined) anchor.dataset[key] = value;
  return anchor;
}

async function contentLink([, uuid, name], { relativeTo }) {
  const target = await fromUuid(uuid.split("#")[0], { relative: relativeTo });
  return target?.toAnchor?.({ name }) ?? createAnchor({ name: name ?? uuid, classes: ["content-link", "broken"] });
}

/** An embed is shown as a link. */
const CORE_ENRICHERS = [
  { pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g, enricher: contentLink },
  { pattern: /@Embed\[([^\]\s]+)[^\]]*\](?:\{([^}]+)\})?/gi, enricher: contentLink },
];

const textNodes = (node) => (node.nodeType === 3 ? [node] : [...node.childNodes].flatMap(textNodes));

async function enrichNode(node, { pattern, enricher }, options) {
  for (const match of [...node.textContent.matchAll(pattern)].reverse()) {
    const replacement = await enricher(match, options);
    if (!replacement) continue;
    const rest = node.textContent.slice(match.index + match[0].length);
    node.textContent = node.textContent.slice(0, match.index);
    node.after(replacement, rest);
  }
}

export class TextEditor {
  static createAnchor = createAnchor;

  static get implementation() {
    return CONFIG.ux.TextEditor;
  }

  /** Links, packages' enrichers and secrets. Inline rolls stay as they were written. */
  static async enrichHTML(content, options = {}) {
    const holder = element("div");
    holder.innerHTML = String(content ?? "");
    if (!options.secrets)
      for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers]) {
      for (const node of textNodes(holder)) await enrichNode(node, enricher, options);
    }
    return holder.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}
