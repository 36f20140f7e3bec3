import { skillLabel } from "../../../adapter/dnd5e";
import { MANEUVER_NAMES, MANEUVERS, type Maneuver, type Skill } from "../../../rules/maneuvers";
import { phrase } from "../../../rules/phrase";
import { plain, type Page } from "../sections";

const either = (skills: readonly Skill[]) =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(skills.map(skillLabel));

function rowOf(maneuver: Maneuver) {
  const { cost, attacker, defender, favours, outcome } = MANEUVERS[maneuver];
  const skills = either(attacker);
  return [
    `Contest.Button.${maneuver}`,
    `Screen.Contests.Cost.${cost}`,
    favours ? phrase(`Screen.Contests.Favours.${favours}`, { skills }) : plain(skills),
    plain(either(defender)),
    `Screen.Contests.Prize.${outcome}`,
  ];
}

export const contestsPage: Page = (rules) => {
  const offered = MANEUVER_NAMES.filter((name) => !MANEUVERS[name].rule || rules[MANEUVERS[name].rule]);
  const isHandsOn = offered.some((name) => MANEUVERS[name].handsOn);
  return [
    {
      title: "Screen.Contests.Maneuvers",
      blocks: [
        "Screen.Contests.How",
        {
          head: [
            "Screen.Contests.Maneuver",
            "Screen.Contests.Takes",
            "Screen.Contests.You",
            "Screen.Contests.They",
            "Screen.Contests.Win",
          ],
          rows: offered.map(rowOf),
        },
      ],
    },
    {
      title: "Screen.Contests.Who",
      blocks: [
        [
          isHandsOn && "Screen.Contests.Reach",
          isHandsOn && phrase("Screen.Contests.Size", { count: rules.figures.contestSizeGap }),
          rules.restrain &&
            (rules.restrainForNpcs ? "Screen.Contests.RestrainAnyone" : "Screen.Contests.RestrainCharacters"),
          offered.some((name) => MANEUVERS[name].favours) && "Screen.Contests.Opposite",
          "Screen.Contests.Immune",
        ],
      ],
    },
    {
      title: "Screen.Contests.Wins",
      blocks: [
        [
          "Screen.Contests.Tie",
          "Screen.Contests.Blind",
          "Screen.Contests.Concede",
          rules.shove && "Screen.Contests.Blocked",
        ],
      ],
    },
  ];
};
