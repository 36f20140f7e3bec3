/** A step that is asked for twice, or that has another on its heels. */
import { anyButton } from "../actions/cards.js";
import { meanwhile, start } from "./strike.js";

const othersOf = ({ gms }, { client }) => gms.filter((tab) => tab !== client);
const twinOf = (game, step) => othersOf(game, step).find(({ name }) => name === step.client.name);

/** At the same moment, or once the first is under way. */
const repeatedBy = (second) => ({
  suits: (game, step) => step.guarded && game.gms.includes(step.client) && second(game, step),
  clients: (game, step) => [step.client, second(game, step)],
  isHarmless: true,
  async run(game, step, outcome) {
    const other = second(game, step);
    if (game.random.chance(0.5)) return meanwhile(game, step, outcome, () => start(step, other, outcome));
    outcome.struck.push("at once");
    for (const tab of [step.client, other]) start(step, tab, outcome);
  },
});

export const clickMishaps = [
  {
    name: "double click",
    weight: 12,
    isHarmless: true,
    suits: (_game, step) => (step.control ? !step.single : step.guarded),
    async run({ table, random }, step, outcome) {
      outcome.struck.push("at once");
      start(step, step.client, outcome);
      // On a quick network the first click is answered before the second lands.
      if (step.control && random.chance(0.5)) await table.settle();
      start(step, step.client, outcome, 2);
    },
  },
  {
    name: "both GMs",
    weight: 10,
    seating: "two GMs",
    ...repeatedBy((game, step) => othersOf(game, step).find(({ name }) => name !== step.client.name)),
  },
  { name: "both tabs", weight: 10, seating: "two tabs", ...repeatedBy(twinOf) },
  {
    // It goes through the writer and touches nothing that the model knows, so the step is judged in full.
    name: "another tab edits a terrain",
    weight: 6,
    seating: "two tabs",
    isHarmless: true,
    suits: (game, step) => step.atomic && othersOf(game, step).length > 0,
    run(game, step, outcome) {
      const [tab, chance] = [game.random.pick(othersOf(game, step)), game.random.between(1, 99)];
      const call = (by) => by.api.travel.setTerrain("swamp", { chance });
      return meanwhile(game, step, outcome, () => start({ call }, tab, outcome));
    },
  },
  {
    name: "another tab presses a button",
    weight: 4,
    seating: "two tabs",
    isHarmless: true,
    suits: (game, step) => step.atomic && othersOf(game, step).length > 0,
    run(game, step, outcome) {
      const other = anyButton(game, game.random.pick(othersOf(game, step)));
      if (!other) return start(step, step.client, outcome);
      return meanwhile(game, step, outcome, () => {
        outcome.isMixed = true;
        outcome.struck.push(other.name);
        start(other, other.client, outcome);
      });
    },
  },
  {
    name: "Stop is pressed",
    weight: 30,
    seating: null,
    isHarmless: true,
    suits: (_game, step) => step.name === "api: travel repeat",
    async run(game, step, outcome) {
      await step.client.api.travel.open();
      const control = (by) => by.window.document.querySelector('.grit-day [data-action="stop"]:not([hidden])');
      return meanwhile(game, step, outcome, () => start({ control }, step.client, outcome));
    },
  },
];
