import { addWornParty, wearOut } from "./support/party.js";
import { COUNTED_SYSTEM, withTable } from "./support/table.js";

const SIZES = process.env.TRAVELLERS?.split(",").map(Number) ?? [4, 10, 50];
const QUIET_DAY = { terrain: "grassland" };
const HARD_DAY = { ...QUIET_DAY, torrential: true, hours: 10 };

/** Played in this order, on one party. `happened` keeps a gesture that did nothing from passing. */
const GESTURES = [
  {
    name: "a day with a storm and a forced march",
    most: 20,
    play: ({ travel }) => travel.run(HARD_DAY),
    happened: ({ result }) => result.hours === HARD_DAY.hours && result.travellers.some(({ from, to }) => to > from),
  },
  {
    name: "its Undo",
    most: 20,
    play: ({ travel }) => travel.undo(),
    happened: ({ days }) => days < 0,
  },
  {
    name: "begin the night",
    most: 10,
    play: ({ camp }) => camp.begin(),
    happened: ({ api, heroes }) => api.camp.status().campers.length === heroes.length,
  },
  {
    name: "run to dawn",
    most: 20,
    play: ({ camp }) => camp.run(),
    happened: ({ result, heroes }) => result === "dawn" && heroes.every(hasHealed),
  },
  {
    name: "Repeat for 30 days",
    most: 100,
    prepare: wearOut,
    play: ({ travel }) => travel.repeat(QUIET_DAY, 30),
    happened: ({ result, days, heroes }) => result.days === 30 && days > 29 && heroes.every(hasHealed),
  },
];

const hasHealed = ({ system }) => system.attributes.hp.value > 5;

/** One line for a round: what was sent, and how many of each. */
function describe(messages) {
  const sent = messages.flatMap(
    ({ type, operations }) => operations?.map((op) => `${op.action} ${op.documentName}`) ?? type,
  );
  return [...new Set(sent)].map((kind) => `${sent.filter((each) => each === kind).length} ${kind}`).join(", ");
}

/** The round trips of each gesture. */
async function play(table, size, supplied) {
  const { api, game } = table.gm;
  // Every die shows its middle face, so that parties of all sizes meet the same fortunes.
  table.server.dice.roll = (faces) => Math.ceil(faces / 2);
  const heroes = await addWornParty(table, size, { supplied });
  const counts = [];
  for (const { name, prepare, play, happened } of GESTURES) {
    await prepare?.(table, heroes);
    const start = game.time.worldTime;
    const trace = process.env.TRACE ? (round) => console.log(`    ${size}, ${name}: ${describe(round)}`) : undefined;
    let result;
    counts.push(await table.roundTripsOf(async () => (result = await play(api)), trace));
    const days = (game.time.worldTime - start) / 86_400;
    if (!happened({ result, days, api, heroes }))
      throw new Error(`"${name}" did not happen: ${JSON.stringify(result)}`);
  }
  return counts;
}

export async function measure(report) {
  console.log(`  on ${COUNTED_SYSTEM.label}, for ${SIZES.join(" / ")} travellers`);
  for (const supplied of [false, true]) {
    const bySize = [];
    for (const size of SIZES) {
      bySize.push(await withTable({ system: COUNTED_SYSTEM.system }, (table) => play(table, size, supplied)));
    }
    for (const [index, { name, most }] of GESTURES.entries()) {
      const counts = bySize.map((each) => each[index]);
      report({
        name: supplied ? `${name}, with supplies tracked` : name,
        value: counts,
        unit: "round trips",
        most,
        mayGrow: false,
      });
    }
  }
}
