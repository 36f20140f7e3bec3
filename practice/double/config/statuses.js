export const STATUS_ICON = "systems/dnd5e/icons/status.svg";

const statuses = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([id, data]) => [id, { name: `DOUBLE.Status.${id}`, img: STATUS_ICON, ...data }]),
  );

export const conditionTypes = statuses({
  blinded: { special: "BLIND" },
  charmed: {},
  deafened: {},
  dehydration: { pseudo: true },
  exhaustion: { levels: 6, reduction: { rolls: 2, speed: 5 } },
  frightened: {},
  grappled: {},
  incapacitated: { neverBlockMovement: true },
  invisible: {},
  malnutrition: { pseudo: true },
  paralyzed: { statuses: ["incapacitated"] },
  petrified: { statuses: ["incapacitated"] },
  poisoned: {},
  prone: {},
  restrained: {},
  stunned: { statuses: ["incapacitated"] },
  surprised: { pseudo: true },
  unconscious: { statuses: ["incapacitated"], riders: ["prone"] },
});

export const statusEffects = statuses({
  concentrating: { special: "CONCENTRATING" },
  dead: { special: "DEFEATED", order: 1, neverBlockMovement: true },
  dodging: {},
  ethereal: { neverBlockMovement: true },
  flying: { special: "FLY" },
  hiding: {},
  sleeping: { statuses: ["incapacitated", "unconscious"] },
  stable: {},
});

const causes = (...ids) => new Set(ids);

/** What causes each effect, besides exhaustion. Nothing reads `attackDisadvantage`, in dnd5e either. */
export const conditionEffects = {
  noMovement: causes("grappled", "paralyzed", "petrified", "restrained", "unconscious"),
  halfMovement: causes(),
  crawl: causes("prone"),
  halfHealth: causes(),
  dehydrated: causes("dehydration"),
  malnourished: causes("malnutrition"),
  abilityCheckDisadvantage: causes("poisoned"),
  abilitySaveDisadvantage: causes(),
  attackDisadvantage: causes("poisoned"),
  dexteritySaveDisadvantage: causes("restrained"),
  initiativeAdvantage: causes("invisible"),
  initiativeDisadvantage: causes("incapacitated", "surprised"),
};

/** The level of 2014 exhaustion at which each effect starts. */
export const EXHAUSTION_LEVELS = {
  abilityCheckDisadvantage: 1,
  halfMovement: 2,
  abilitySaveDisadvantage: 3,
  attackDisadvantage: 3,
  halfHealth: 4,
  noMovement: 5,
};
