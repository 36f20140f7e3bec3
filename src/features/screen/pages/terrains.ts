import { percent } from "../../../core/wording";
import { phrase } from "../../../rules/phrase";
import type { HouseRules } from "../../../rules/switches";
import { encounterChance, type Terrain } from "../../../rules/travel/terrain";
import { terrainName, terrainStore } from "../../../state/terrains";
import { diceIn } from "../dice-text";
import { plain, type Section } from "../sections";

function bestPace({ maxPace, skis }: Terrain) {
  const pace = phrase(`Travel.Pace.${maxPace}`);
  return skis && maxPace !== "vessel" && maxPace !== "fast" ? phrase("Screen.Travel.Skis", { pace }) : pace;
}

export const terrainSection = ({ paceLimits, encounters }: HouseRules): Section => ({
  title: "Screen.Travel.Terrain",
  blocks: [
    {
      head: [
        "Terrain.Name",
        paceLimits && "Screen.Travel.Best",
        encounters && "Screen.Travel.Begin",
        "Terrain.Forage",
        "Terrain.Navigation",
        "Terrain.Search",
      ],
      rows: terrainStore
        .read()
        .map((terrain) => [
          plain(terrainName(terrain)),
          paceLimits && bestPace(terrain),
          encounters && plain(diceIn("feet", terrain.distance)),
          terrain.forage,
          terrain.navigation,
          terrain.search,
        ]),
    },
  ],
});

function tableName({ table }: Terrain) {
  if (!table) return "Screen.None";
  const name = fromUuidSync<RollTable>(table, { strict: false })?.name;
  return typeof name === "string" ? plain(name) : "Screen.Travel.TableGone";
}

/** For the GM alone. */
export function encounterSection({ encounters, figures }: HouseRules): Section {
  const rows = terrainStore
    .read()
    .filter(({ chance, table }) => chance > 0 || table)
    .map((terrain) => [
      plain(terrainName(terrain)),
      ...[false, true].map((road) => plain(percent(encounterChance(terrain, road, figures) / 100))),
      tableName(terrain),
    ]);
  return {
    title: "Screen.Travel.Encounters",
    isOn: encounters,
    blocks: [
      rows.length > 0 ? "Screen.Travel.Checked" : "Screen.Travel.NoChance",
      { head: ["Terrain.Name", "Screen.Travel.Chance", "Screen.Travel.Road", "Terrain.Table"], rows },
    ],
  };
}
