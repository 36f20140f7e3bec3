import { formatFeet } from "../../../adapter/dnd5e";
import { figureText } from "../../../core/figure-wording";
import { formatAmount } from "../../../core/units";
import type { Figures } from "../../../rules/figures";
import { phrase } from "../../../rules/phrase";
import { milesOf, PACE_FIGURES, totalMiles } from "../../../rules/travel/pace";
import { marchDc } from "../../../rules/travel/steps";
import { PACES, type Pace } from "../../../rules/travel/terrain";
import { plain, type Page, type Table } from "../sections";
import { encounterSection, terrainSection } from "./terrains";

/** The cases that the tables work out. */
const SPEEDS = [30, 40, 60];
const EXTRA_HOURS = [1, 2, 3, 4];

function paces(figures: Figures): Table {
  const day = (pace: Pace, speed: number | null) => {
    const miles = milesOf(pace, speed, figures.marchAfterHours, figures);
    return plain(formatAmount("miles", totalMiles([{ miles }])));
  };
  const riding = SPEEDS.map((speed) => phrase("Screen.Travel.Riding", { speed: formatFeet(speed) }));
  return {
    head: ["Screen.Travel.Pace", "Screen.Travel.OnFoot", "Screen.Travel.Further", ...riding],
    rows: PACES.map((pace) => [
      `Travel.Pace.${pace}`,
      day(pace, null),
      plain(figureText(PACE_FIGURES[pace].hour)),
      ...SPEEDS.map((speed) => day(pace, speed)),
    ]),
  };
}

function march(figures: Figures): Table {
  const hours = EXTRA_HOURS.map((extra) => figures.marchAfterHours + extra);
  return {
    rows: [
      ["Screen.Travel.Hour", ...hours],
      ["Screen.Travel.SaveDc", ...hours.map((hour) => marchDc(hour, figures))],
    ],
  };
}

export const travelPage: Page = (rules) => [
  {
    title: "Screen.Travel.Distance",
    blocks: [
      paces(rules.figures),
      [
        rules.paceLimits && "Screen.Travel.Cap",
        rules.paceLimits && "Screen.Travel.Slowed",
        rules.paceChecks && (rules.edition === 2014 ? "Screen.Travel.Legacy" : "Screen.Travel.Modern"),
      ],
    ],
  },
  terrainSection(rules),
  game.user.isGM && encounterSection(rules),
  { title: "Screen.Travel.March", isOn: rules.forcedMarch, blocks: ["Screen.Travel.Marching", march(rules.figures)] },
  { title: "Screen.Travel.Storm", isOn: rules.torrential, blocks: ["Screen.Travel.Storming"] },
  { title: "Screen.Travel.Lost", isOn: rules.gettingLost, blocks: ["Screen.Travel.Straying"] },
];
