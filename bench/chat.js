import { addWornParty } from "./support/party.js";
import { COUNTED_SYSTEM, withTable } from "./support/table.js";

const YEAR = 365;
/** Fewer days give an estimate. It needs 40, to see what a day adds once the oldest can no longer be undone. */
const DAYS = Number(process.env.DAYS ?? YEAR);
const SAMPLED_DAYS = 10;
const TRAVELLERS = 10;
const MOST_MEGABYTES = 3;

/** Drawing takes much of the time, and stores nothing. */
function stopDrawing({ foundry, ui }) {
  ui.chat.postOne = ui.chat.updateMessage = async () => {};
  foundry.applications.api.ApplicationV2.prototype.render = async function () {
    return this;
  };
}

async function playDays(table, days) {
  const { travel, camp } = table.gm.api;
  for (let day = 0; day < days; day++) {
    await travel.run({ terrain: "grassland", camp: true });
    await camp.begin();
    const { rests } = await camp.finish();
    if (rests.length !== TRAVELLERS) throw new Error(`Only ${rests.length} of the travellers rested.`);
    await table.settle();
  }
  return Buffer.byteLength(JSON.stringify(table.server.world.ChatMessage)) / 1e6;
}

async function megabytesInYear(table) {
  await addWornParty(table, TRAVELLERS);
  stopDrawing(table.gm.window);
  const before = await playDays(table, DAYS - SAMPLED_DAYS);
  const after = await playDays(table, SAMPLED_DAYS);
  return after + ((after - before) / SAMPLED_DAYS) * (YEAR - DAYS);
}

export async function measure(report) {
  if (!(DAYS >= 40 && DAYS <= YEAR)) throw new Error(`DAYS must be from 40 to ${YEAR}.`);
  console.log(`  on ${COUNTED_SYSTEM.label}${DAYS < YEAR ? `, estimated from ${DAYS} days` : ""}`);
  const value = await withTable({ system: COUNTED_SYSTEM.system }, megabytesInYear);
  report({
    name: `chat stored by a year of days and camps, ${TRAVELLERS} travellers`,
    value,
    unit: "MB",
    most: MOST_MEGABYTES,
  });
}
