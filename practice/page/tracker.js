/** A small combat tracker. */
import { effectLabels } from "./marks.js";
import { button, element, hint, row } from "./page.js";

/** The selected tokens fight, or all of them if at most one is selected. */
async function begin() {
  const { controlled, placeables } = canvas.tokens;
  const fighters = (controlled.length > 1 ? controlled : placeables).map((token) => token.document);
  if (!game.combat?.combatants.size) await CONFIG.Token.documentClass.createCombatants(fighters);
  await game.combat.rollAll();
  await game.combat.startCombat();
}

function turn(combatant) {
  const current = combatant === game.combat.combatant;
  const parts = [combatant.name, combatant.initiative ?? "–"].map((part) => element("span", {}, String(part)));
  const effects = effectLabels(combatant.actor);
  return element("li", { "aria-current": current && "true" }, row(...parts), effects && hint(effects));
}

function controls(combat) {
  if (!game.user.isGM) return [combat?.combatant?.isOwner && button("End turn", () => combat.nextTurn())];
  if (!combat?.started) return [button("Roll initiative and begin", begin)];
  return [
    button("Previous turn", () => combat.previousTurn()),
    button("Next turn", () => combat.nextTurn()),
    button("Next round", () => combat.nextRound()),
    button("End combat", () => combat.endCombat()),
  ];
}

export function trackerPanel() {
  const { combat } = game;
  const waiting = game.user.isGM
    ? "Everyone on the map joins, unless you select several tokens first."
    : "There is no combat.";
  return [
    combat?.started ? element("h2", {}, `Round ${combat.round}`) : hint(waiting),
    combat && element("ol", { class: "turns" }, ...combat.turns.filter(({ visible }) => visible).map(turn)),
    row(...controls(combat)),
  ];
}
