import type { RollModifier } from "../rules/roll";
import { say } from "./wording";

/** Lines of plain text that say why, to put inside one of dnd5e's own dialogs or cards. */
export function reasonList(lines: Iterable<string>): HTMLElement {
  const list = document.createElement("ul");
  list.className = "grit-fields grit-reasons";
  for (const line of lines) list.appendChild(document.createElement("li")).textContent = line;
  return list;
}

/** "Advantage: the target is Restrained". */
export const modifierLine = ({ mode, reason }: RollModifier) => say(`Conditions.Line.${mode}`, { reason });
