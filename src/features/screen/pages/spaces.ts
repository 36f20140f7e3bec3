import type { Page } from "../sections";

export const spacesPage: Page = (rules) => [
  {
    title: "Screen.Spaces.Others",
    blocks: [
      [
        rules.passNonhostile && "Screen.Spaces.Pass",
        "Screen.Spaces.Enemy",
        rules.overrun && "Screen.Spaces.Overrun",
        rules.tumble && "Screen.Spaces.Tumble",
        rules.alliesDifficult && "Screen.Spaces.Difficult",
        rules.noSharedSpaces && "Screen.Spaces.NoStop",
      ],
    ],
  },
  {
    title: "Screen.Spaces.Squeezing",
    isOn: rules.squeezing,
    blocks: [
      "Screen.Spaces.Gap",
      ["Screen.Spaces.Cost", "Screen.Spaces.Attacks", "Screen.Spaces.Saves"],
      rules.squeezeFromWalls && "Screen.Spaces.Walls",
      "Screen.Spaces.ByHand",
    ],
  },
];
