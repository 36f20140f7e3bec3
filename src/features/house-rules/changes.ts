import * as v from "valibot";
import { readSwitch } from "../../adapter/settings";
import { gmIds } from "../../core/audience";
import { ask } from "../../core/dialogs";
import { figureText } from "../../core/figure-wording";
import { figures, figureStore } from "../../core/figures";
import { postNotice } from "../../core/notice";
import { inform } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { listUpTo, optionsOf, textUpTo } from "../../core/schemas";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { differencesIn, type FigureName } from "../../rules/figures";
import { presetRules, type Preset, type RuleSet, type Switches } from "../../rules/presets";
import { isSwitch, RULES, type RuleName } from "../../rules/rule-list";
import { SWITCH_NAMES } from "../../rules/switches";
import type { Terrain } from "../../rules/travel/terrain";
import { isUnderWay } from "../../state/journey";
import { requireDistinct } from "../../state/terrain-checks";
import { MOST_TERRAINS, terrainName, terrainSchema, terrainStore } from "../../state/terrains";
import { figuresSchema, switchesSchema } from "./inputs";

/** Changing the rules in force, all or nothing. */

/** As the GM has set them, also where another module has taken a rule over. */
export const rulesAsSet = (): RuleSet => ({
  switches: Object.fromEntries(SWITCH_NAMES.map((name) => [name, readSwitch(name)])) as Switches,
  figures: figures(),
});

const changeSchema = v.object({
  switches: v.optional(switchesSchema, {}),
  figures: v.optional(figuresSchema, {}),
  terrains: v.optional(listUpTo(terrainSchema, MOST_TERRAINS, "Error.Missing")),
});
export type Change = Omit<v.InferInput<typeof changeSchema>, "terrains"> & { terrains?: Terrain[] };

export const ruleLabel = (name: RuleName) => say(`Switches.${name}.name`);

export function figureLabel(name: FigureName): string {
  const rule = RULES.find((each) => each.figures.includes(name));
  return say("Error.FieldOf", { field: say(`Figures.Label.${name}`), of: rule ? ruleLabel(rule.name) : "" });
}

function terrainLines(next: Terrain[]): string[] {
  const now = terrainStore.read();
  const lineFor = (terrain: Terrain) => {
    const [before, after] = [now, next].map((list) => list.find(({ key }) => key === terrain.key));
    if (before && after && foundry.utils.isEmpty(foundry.utils.diffObject(before, after))) return [];
    const what = before && after ? "Changed" : before ? "Removed" : "Added";
    return say(`HouseRules.Terrain.${what}`, { name: terrainName(terrain) });
  };
  return [...next, ...now.filter(({ key }) => next.every((each) => each.key !== key))].flatMap(lineFor);
}

/** A line for each thing that would be different. */
export function describeChange({ switches = {}, figures: changed = {}, terrains }: Change): string[] {
  const now = rulesAsSet();
  const next = { ...now.figures, ...changed };
  const ofRule = ({ name, figures: own }: (typeof RULES)[number]) => [
    ...(isSwitch(name) && switches[name] === !now.switches[name]
      ? [say(switches[name] ? "HouseRules.GoesOn" : "HouseRules.GoesOff", { rule: ruleLabel(name) })]
      : []),
    ...own
      .filter((figure) => next[figure] !== now.figures[figure])
      .map((figure) =>
        say("HouseRules.Becomes", {
          figure: figureLabel(figure),
          from: figureText(figure),
          to: figureText(figure, next),
        }),
      ),
  ];
  return [...RULES.flatMap(ofRule), ...(terrains ? terrainLines(terrains) : [])];
}

/** What a change would cost that its Undo does not give back. Blank for nothing. */
export const warningAbout = ({ switches }: Change) =>
  switches?.camp === false && isUnderWay("night") ? say("HouseRules.EndsNight") : "";

/** With a `title`, the GMs get a card that lists the changes and can undo them. */
export const changeRules = defineRequest(
  "rules.change",
  optionsOf({ ...changeSchema.entries, title: v.optional(textUpTo(300)) }),
  async ({ title, ...change }, sender) => {
    requireGm(sender);
    const { switches, terrains } = change;
    if (terrains) requireDistinct(terrains);
    const lines = describeChange(change);
    if (lines.length === 0) return;
    await transact(async (ledger) => {
      await allOf(
        together(Object.entries(switches), ([name, isOn]) => ledger.setSetting(name, isOn)),
        ledger.setStore(figureStore, differencesIn({ ...figures(), ...change.figures })),
        terrains && ledger.setStore(terrainStore, terrains),
      );
      if (title) await postNotice({ title, lines, receipts: ledger.receipts }, { ledger, whisper: gmIds() });
    });
  },
);

/** Shows the GM what would change, and then changes it. Gives whether those are now the rules. */
export async function offerChange(title: string, change: Change, about: string): Promise<boolean> {
  const lines = describeChange(change);
  if (lines.length === 0) {
    inform(say("HouseRules.Same"));
    return true;
  }
  const answer = await ask({
    title,
    lines: [about, warningAbout(change), say("HouseRules.WillChange", { count: lines.length })].filter(Boolean),
    form: ["house-rules/preview", { lines }],
    buttons: [{ action: "apply", label: say("HouseRules.Apply") }],
    dismiss: say("Cancel"),
  });
  if (answer) await changeRules({ ...change, title });
  return !!answer;
}

export const offerPreset = (name: Preset) =>
  offerChange(
    say("HouseRules.PresetTitle", { name: say(`Presets.${name}.name`) }),
    presetRules(name),
    say(`Presets.${name}.hint`),
  );

/** For a window that was closed with edits in it. */
export async function offerUnsaved(change: Change) {
  if (describeChange(change).length > 0) await offerChange(say("HouseRules.Edits"), change, say("HouseRules.Closed"));
}
