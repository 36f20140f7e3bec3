import { formatFeet } from "../../../adapter/dnd5e";
import { say } from "../../../core/wording";
import { minutesTo } from "../../../rules/armor";
import { BASIC_ATTACKS, type BasicAttack } from "../../../rules/gear/basic-attacks";
import { phrase } from "../../../rules/phrase";
import { plain, type Page } from "../sections";

const WEIGHTS = ["light", "medium", "heavy"] as const;
const CHANGES = ["don", "doff"] as const;

/** What dnd5e gives a melee weapon that names no reach. */
const MELEE_FEET = 5;

function attackRow({ name, ability: key, proficient, die, modifier, range }: BasicAttack) {
  const ability = say(`Screen.Gear.Ability.${key}`);
  return [
    plain(name),
    proficient ? phrase("Screen.Gear.Proficient", { ability }) : plain(ability),
    plain((die ? `1d${die}` : "1") + (modifier ? ` + ${ability}` : "")),
    plain((range ?? [MELEE_FEET]).map(formatFeet).join(" / ")),
  ];
}

export const gearPage: Page = (rules) => [
  {
    title: "Screen.Gear.Components",
    isOn: rules.components,
    blocks: [
      [
        "Screen.Gear.Focus",
        "Screen.Gear.Priced",
        "Screen.Gear.Waste",
        "Screen.Gear.Symbol",
        "Screen.Gear.Exempt",
        rules.castAnywayForGm && "Screen.Gear.GmOnly",
      ],
    ],
  },
  {
    title: "Screen.Gear.Attacks",
    isOn: rules.basicAttacks,
    blocks: [
      "Screen.Gear.Bludgeoning",
      {
        head: ["Screen.Gear.Attack", "Screen.Gear.ToHit", "Screen.Gear.Damage", "Screen.Gear.Range"],
        rows: Object.values(BASIC_ATTACKS).map(attackRow),
      },
    ],
  },
  {
    title: "Screen.Gear.Donning",
    isOn: rules.donning,
    blocks: [
      {
        head: ["Screen.Gear.Armor", "Screen.Gear.On", "Screen.Gear.Off"],
        rows: [
          ...WEIGHTS.map((weight) => [
            `Screen.Gear.Weight.${weight}`,
            ...CHANGES.map((change) => phrase("Time.Minutes", { count: minutesTo(change, weight, rules.figures) })),
          ]),
          ["Screen.Gear.Shield", "Screen.Gear.Action", "Screen.Gear.Action"],
        ],
      },
      "Screen.Gear.Countdown",
    ],
  },
];
