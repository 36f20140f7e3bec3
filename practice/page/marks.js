/** What the map and the sidebar show of a creature's state. */

/** The double has one picture for every status, so the table asks its server for one by the status's name. */
export const statusIcon = (id) => `/icons/svg/${id}.svg`;

/** The effects that a token shows. */
export const shownEffects = (actor) =>
  actor?.appliedEffects.filter(({ isTemporary, showIcon }) => {
    const { ALWAYS, NEVER } = CONST.ACTIVE_EFFECT_SHOW_ICON;
    return showIcon === ALWAYS || (showIcon !== NEVER && isTemporary);
  }) ?? [];

export const effectIcon = ({ img, statuses: [status] }) =>
  /^(icons\/svg|modules)\//.test(img) ? `/${img}` : statusIcon(status ?? "circle-dot");

export const isDead = (actor) => Boolean(actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));

/** No hit points is not yet death: dnd5e leaves that status to the GM. */
export const isDown = (actor) => isDead(actor) || actor?.system.attributes?.hp?.value === 0;

/** As a stopwatch shows it, "9:54" or "8:00:00". Null for an effect that does not run on the clock. */
export function timeLeft(effect) {
  const { remaining, units } = effect.updateDuration();
  if (remaining === null || units !== "seconds") return null;
  const left = Math.max(0, Math.ceil(remaining));
  const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds] : [minutes, seconds];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

export const effectLabel = (effect) => (timeLeft(effect) ? `${effect.name} (${timeLeft(effect)} left)` : effect.name);

export const effectLabels = (actor) => shownEffects(actor).map(effectLabel).join(", ");
