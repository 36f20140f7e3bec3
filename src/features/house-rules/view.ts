import { isOwnedElsewhere } from "../../adapter/coexistence";
import { choicesOf } from "../../core/choices";
import { figureText, sayWithFigures } from "../../core/figure-wording";
import { formatAmount, unitName } from "../../core/units";
import { say } from "../../core/wording";
import { FIGURE_TABLE, STANDARD_FIGURES, type FigureName } from "../../rules/figures";
import { PRESET_NAMES, type RuleSet } from "../../rules/presets";
import { isSwitch, RULES, TOPIC_NAMES, type Rule } from "../../rules/rule-list";
import { SWITCHES } from "../../rules/switches";
import { describeChange, figureLabel, ruleLabel, warningAbout } from "./changes";
import type { Draft } from "./draft";
import { asField, measureOf } from "./inputs";

export interface Filter {
  search: string;
  topic: string;
  onlyChanged: boolean;
}

function fieldView(name: FigureName, { figures }: RuleSet, draft: Draft) {
  const [row, typed, measure] = [FIGURE_TABLE[name], draft.typedInto(name), measureOf(name)];
  return {
    name,
    label: say(`Figures.Label.${name}`),
    fullLabel: figureLabel(name),
    unit: measure && unitName(measure),
    value: typed?.text ?? asField(name, figures[name]),
    choices: "choices" in row && choicesOf(row.choices, figures[name], (choice) => say(`Figures.Choice.${choice}`)),
    problem: typed?.problem?.labelled(say(`Figures.Label.${name}`)).message,
    standard:
      figures[name] !== STANDARD_FIGURES[name] &&
      say("HouseRules.Standard", { value: figureText(name, STANDARD_FIGURES) }),
  };
}

function ruleView({ name, topic, figures }: Rule, rules: RuleSet, draft: Draft) {
  const fields = figures.map((figure) => fieldView(figure, rules, draft));
  const hasSwitch = isSwitch(name);
  return {
    name,
    topic,
    label: ruleLabel(name),
    sentence: sayWithFigures(
      `Switches.${name}.hint`,
      { food: formatAmount("food", 1), water: formatAmount("water", 1) },
      rules.figures,
    ),
    hasSwitch,
    isOff: hasSwitch && !rules.switches[name],
    isElsewhere: hasSwitch && rules.switches[name] && isOwnedElsewhere(name),
    isChanged:
      (hasSwitch && rules.switches[name] !== SWITCHES[name]) || fields.some((field) => field.standard || field.problem),
    fields,
  };
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Every word must be somewhere in the rule, its topic, or the keys that a macro knows it by. */
function matches(rule: ReturnType<typeof ruleView>, search: string): boolean {
  const fields = rule.fields.flatMap(({ name, label }) => [name, label]);
  const words = folded(
    [rule.name, rule.label, rule.sentence, say(`HouseRules.Topic.${rule.topic}`), ...fields].join(" "),
  );
  return folded(search)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** `editing` is the rule that has the caret, which must not vanish because an edit has taken it out of the filter. */
export function rulesView(draft: Draft, filter: Filter, editing?: string) {
  const { rules } = draft;
  const all = RULES.map((rule) => ruleView(rule, rules, draft));
  const shown = all.filter(
    (rule) => rule.name === editing || (matches(rule, filter.search) && (rule.isChanged || !filter.onlyChanged)),
  );
  const topicLabel = (topic: string) => say(`HouseRules.Topic.${topic}`);
  const unsaved = describeChange(draft.change).length;
  return {
    isGM: game.user.isGM,
    filter,
    topicChoices: choicesOf(TOPIC_NAMES, filter.topic, topicLabel),
    onlyChanged: say("HouseRules.OnlyChanged", { count: all.filter(({ isChanged }) => isChanged).length }),
    topics: TOPIC_NAMES.filter((topic) => !filter.topic || topic === filter.topic)
      .map((topic) => ({ topic, label: topicLabel(topic), rules: shown.filter((rule) => rule.topic === topic) }))
      .filter((topic) => topic.rules.length > 0),
    presets: PRESET_NAMES.map((name) => ({
      name,
      label: say(`Presets.${name}.name`),
      hint: say(`Presets.${name}.hint`),
    })),
    unsaved: unsaved > 0 && say("HouseRules.Unsaved", { count: unsaved }),
    warning: warningAbout(draft.change),
    isDirty: unsaved > 0 || draft.hasProblem,
  };
}
