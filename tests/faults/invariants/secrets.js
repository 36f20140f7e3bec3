import { cardsOn } from "../game.js";
import { fixedPartOf, WORDING } from "../wording.js";
import { MARKERS } from "../world.js";

const { Travel, Journey } = WORDING;

/** A secret check has no name to mark, so it is known by its wording. */
const SECRET_CHECKS = [...Object.values(Travel.Check.navigate), Journey.NoEncounter, Journey.Encounter].map(
  fixedPartOf,
);

const OUR_PARTS = '.grit-card, [class^="grit-usage"], .grit-reasons, .grit-hud, .application';

/** A card is replaced whenever it changes, so each drawing is read once. */
const read = new WeakSet();

/** All that the module puts before a player. dnd5e's own part of a card is dnd5e's to keep secret. */
function shownTo(player, told) {
  const { window, game } = player;
  const cards = cardsOn(player).filter((card) => !read.has(card) && read.add(card));
  const others = [...window.document.body.children].filter(({ id }) => id !== "chat");
  const parts = [...cards, ...others].flatMap((root) =>
    root.matches(OUR_PARTS) ? [root] : [...root.querySelectorAll(OUR_PARTS)],
  );
  const effects = game.actors.filter(({ isOwner }) => isOwner).flatMap(({ effects }) => effects.contents);
  return [
    ...parts.map(({ outerHTML }) => outerHTML),
    ...told.filter(({ client }) => client === player).map(({ message }) => message),
    ...effects.map(({ name, description, origin }) =>
      [name, description, origin && window.fromUuidSync(origin)?.name].join(" "),
    ),
  ];
}

export function* secretsAreKept({ game, told }) {
  for (const shown of shownTo(game.player, told)) {
    const at = [shown.search(MARKERS), ...SECRET_CHECKS.map((words) => shown.indexOf(words))].find(
      (index) => index >= 0,
    );
    if (at !== undefined) yield `a player can read: ${shown.slice(Math.max(0, at - 150), at + 80)}`;
  }
}
