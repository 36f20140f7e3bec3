/** Tabs that close or open, and GMs who stop being GMs, while the module is writing. */
import { demote, seat } from "../seatings.js";
import { give } from "./edits.js";
import { meanwhile, PATIENCE } from "./strike.js";

const writersOf = ({ gms }) => gms.filter(({ user }) => user.isActiveGM);

/** Of the active GM's tabs, the one that is clicked in does the work. For anyone else's click it may be either. */
const workerFor = (game, { client }) => (writersOf(game).includes(client) ? client : game.random.pick(writersOf(game)));

/** With nobody left to take the work back, a player may go on playing before either GM turns up. */
async function comeBackLater(game, outcome) {
  const { table, random, player } = game;
  if (random.chance(0.5)) await give(game, random.pick(["an item", "gold"]), outcome);
  await table.elapse(PATIENCE);
  await seat(game, random.pick(player.game.users.filter(({ isGM }) => isGM)).name);
}

/** The write that is under way lands with all that was sent behind it, or is lost with them. */
const closing = (name, seating, suits) =>
  [false, true].map((isLost) => ({
    name: `${name}, write ${isLost ? "lost" : "landed"}`,
    weight: 1,
    seating,
    suits: (game, step) => step.atomic && suits(game),
    async run(game, step, outcome) {
      const tab = workerFor(game, step);
      await meanwhile(game, step, outcome, () => game.table.disconnect(tab), isLost);
      if (game.gms.length === 0) await comeBackLater(game, outcome);
    },
  }));

const joining = (name, who) => ({
  name,
  weight: 1,
  seating: "one GM",
  isHarmless: true,
  suits: (game, step) => step.atomic && game.gms.length === 1 && who(game),
  run: (game, step, outcome) => meanwhile(game, step, outcome, () => seat(game, who(game))),
});

export const tabMishaps = [
  ...closing("the only GM's tab closes", "one GM", ({ gms }) => gms.length === 1),
  ...closing("one of two GMs' tabs closes", "two GMs", (game) => game.gms.length > 1 && writersOf(game).length === 1),
  ...closing("the working tab of two closes", "two tabs", (game) => writersOf(game).length > 1),
  {
    name: "the idle tab of two closes",
    weight: 1,
    seating: "two tabs",
    isHarmless: true,
    suits: (game, step) => step.atomic && writersOf(game).length > 1 && writersOf(game).includes(step.client),
    run(game, step, outcome) {
      const idle = writersOf(game).find((tab) => tab !== step.client);
      return meanwhile(game, step, outcome, () => game.table.disconnect(idle));
    },
  },
  {
    name: "reload",
    weight: 1,
    seating: "two GMs",
    suits: (_game, step) => step.atomic,
    run(game, step, outcome) {
      const tab = workerFor(game, step);
      return meanwhile(game, step, outcome, () => game.table.reload(tab), game.random.chance(0.5));
    },
  },
  joining("a GM joins", ({ table, writer }) => table.gms.find(({ name }) => name !== writer.name).name),
  joining("a second tab opens", ({ writer }) => writer.name),
  {
    name: "the writer is demoted",
    weight: 1,
    seating: "two GMs",
    suits: (game, step) => step.atomic && game.gms.length > writersOf(game).length,
    async run(game, step, outcome) {
      const [tabs, other] = [writersOf(game), game.gms.find(({ user }) => !user.isActiveGM)];
      const strike = () => {
        outcome.demoted = tabs[0].name;
        return demote(other, tabs[0]);
      };
      // What they still show was drawn for a GM, so they leave the table.
      if (await meanwhile(game, step, outcome, strike)) for (const tab of tabs) await game.table.disconnect(tab);
    },
  },
];
