import { phrase } from "../../../rules/phrase";
import type { Page } from "../sections";

export const holdsPage: Page = (rules) => [
  {
    title: "Screen.Holds.Start",
    blocks: [
      [
        rules.grapple && "Screen.Holds.Grapple",
        rules.itemHolds && "Screen.Holds.Item",
        "Screen.Holds.Held",
        rules.heldCannotWalk && "Screen.Holds.CannotWalk",
      ],
    ],
  },
  {
    title: "Screen.Holds.Dragging",
    isOn: rules.dragging,
    blocks: [["Screen.Holds.Follows", "Screen.Holds.LeftBehind"]],
  },
  {
    title: "Screen.Holds.Speed",
    isOn: rules.holdSlows,
    blocks: [["Screen.Holds.Slowed", phrase("Screen.Holds.Light", { count: rules.figures.lightHoldSizeGap })]],
  },
  { title: "Screen.Holds.Moving", isOn: rules.repositioning, blocks: ["Screen.Holds.Move"] },
  {
    title: "Screen.Holds.Features",
    blocks: [
      [
        rules.grapplerFeat && "Screen.Holds.Grappler",
        rules.powerfulBuild && "Screen.Holds.PowerfulBuild",
        rules.hardToEscape && "Screen.Holds.Hard",
        rules.freedomOfMovement && "Screen.Holds.Freedom",
      ],
    ],
  },
  { title: "Screen.Holds.Restrain", isOn: rules.restrain, blocks: ["Screen.Holds.Pin"] },
  {
    title: "Screen.Holds.End",
    blocks: [
      [
        "Screen.Holds.Escape",
        "Screen.Holds.Release",
        "Screen.Holds.Down",
        "Screen.Holds.Apart",
        "Screen.Holds.Shape",
        "Screen.Holds.Gm",
      ],
      "Screen.Holds.Outlasts",
    ],
  },
];
