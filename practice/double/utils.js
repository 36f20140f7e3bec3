/** The helpers published as `dnd5e.utils`. */

export const staticID = (id) => id.padEnd(16, "0").slice(0, 16);

export function defaultUnits(type) {
  const measure = type === "travel" ? "Length" : type.capitalize();
  return CONFIG.DND5E.defaultUnits[type][game.settings.get("dnd5e", `metric${measure}Units`) ? "metric" : "imperial"];
}

function convert(table, value, from, to, strict) {
  if (from === to) return value;
  const factor = (unit) => {
    const known = CONFIG.DND5E[table][unit];
    if (strict && !known) throw new Error(`The unit ${unit} is not in CONFIG.DND5E.${table}`);
    return known?.conversion ?? 1;
  };
  return (value * factor(from)) / factor(to);
}

export const convertLength = (value, from, to, { strict = true } = {}) =>
  convert("movementUnits", value, from, to, strict);

export const convertWeight = (value, from, to, { strict = true } = {}) =>
  convert("weightUnits", value, from, to, strict);

export const convertTravelSpeed = (value, from, { to, strict = false }) => ({
  value: convert("travelUnits", value, from, to, strict),
  unit: to,
});

export const formatNumber = (value, options) => new Intl.NumberFormat(game.i18n.lang, options).format(value);

const withUnit = (value, unit, options) =>
  formatNumber(value, { ...(unit && { style: "unit", unit, unitDisplay: "short" }), ...options });

export const formatLength = (value, unit, options) =>
  withUnit(value, CONFIG.DND5E.movementUnits[unit]?.formattingUnit, options);

export const formatWeight = (value, unit, options) =>
  withUnit(value, CONFIG.DND5E.weightUnits[unit]?.formattingUnit, options);

export const formatTime = (value, unit, options) =>
  withUnit(value, unit, { unitDisplay: "long", maximumFractionDigits: 0, ...options });

/** The value of a formula, or 0 if it holds dice. */
export function simplifyBonus(formula, data = {}) {
  if (!formula || Number.isNumeric(formula)) return Number(formula || 0);
  const roll = new Roll(formula, data);
  return roll.isDeterministic ? roll.evaluateSync().total : 0;
}

export const formatIdentifier = (name) => name.replace(/(?<=\w)[\\|/](?=\w)/g, "-").slugify({ strict: true });

export function getTargetDescriptors() {
  const described = [...game.user.targets]
    .filter((token) => token.actor)
    .map(({ name, actor }) => ({
      name,
      img: actor.img,
      uuid: actor.uuid,
      ac: actor.system.attributes.ac?.value ?? null,
    }));
  return [...new Map(described.map((target) => [target.uuid, target])).values()];
}
