import { addActor, bandit, hero, korga } from "../tests/support/cast.js";
import { addScene, addToken, drag, nextTurn, startCombat } from "../tests/support/map.js";
import { builtCode } from "./size.js";
import { withTable } from "./support/table.js";
import { median } from "./support/timing.js";

const ROUNDS = 15;
const REPEATS = 20;

async function fill(table, actors, messages) {
  const { Actor, ChatMessage } = table.gm.window;
  await Actor.createDocuments(Array.from({ length: actors }, (_, n) => (n % 5 ? bandit() : hero())));
  // Stored and then loaded, as in a world that has been played in; the log draws only the newest.
  const author = table.gm.game.user.id;
  for (let n = 0; n < messages; n++) {
    const message = new ChatMessage.implementation({ _id: String(n).padStart(16, "m"), author, content: "Hello" });
    table.gm.game.messages.set(message.id, message);
  }
}

/** Plays an evening in which none of our rules comes up, and records each call that reaches one of our listeners. */
async function recordCalls(table) {
  const { Hooks, ChatMessage, game } = table.gm.window;
  await addScene(table);
  const actor = await addActor(table, korga());
  const tokens = [await addToken(table, actor, [2, 2]), await addToken(table, await addActor(table, bandit()), [9, 9])];
  await startCombat(table, tokens);

  const built = builtCode();
  const calls = [];
  const restore = Object.values(Hooks.events)
    .flat()
    .filter(({ fn }) => built.includes(String(fn)))
    .map((entry) => {
      const { fn } = entry;
      entry.fn = (...args) => (calls.push(() => fn(...args)), fn(...args));
      return () => (entry.fn = fn);
    });
  await ChatMessage.create({ content: "Hello" });
  await actor.applyDamage(3);
  await actor.toggleStatusEffect("blinded");
  await actor.items.contents[0].update({ name: "Renamed" });
  await drag(table.gm, tokens[0], [5, 2]);
  await nextTurn(table);
  await game.time.advance(60);
  await (await addToken(table, actor, [12, 12])).delete();
  await table.settle();
  for (const undo of restore) undo();
  return calls;
}

/** Microseconds of processor time for one call, with whatever it queues. */
async function replay(table, calls) {
  const start = process.cpuUsage();
  for (let repeat = 0; repeat < REPEATS; repeat++) for (const call of calls) call();
  await table.settle();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / REPEATS / calls.length;
}

export function measure(report) {
  return withTable({}, (large) =>
    withTable({}, async (small) => {
      await fill(large, 500, 10_000);
      await fill(small, 50, 1000);
      const worlds = [];
      for (const table of [large, small]) worlds.push({ table, calls: await recordCalls(table), times: [] });
      for (let round = 0; round < ROUNDS; round++) {
        for (const { table, calls, times } of worlds) times.push(await replay(table, calls));
      }
      const [value, tenth] = worlds.map(({ times }) => median(times));
      report({
        name: `a hook that does not concern us, with 10,000 messages and 500 actors (mean of ${worlds[0].calls.length} calls)`,
        value,
        unit: "µs",
        baseline: { name: "with a tenth of that", value: tenth },
        mostRatio: 1.5,
      });
    }),
  );
}
