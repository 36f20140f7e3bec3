import { addActor, addParty, bryn, items, korga, pip, sylvi } from "../../tests/support/cast.js";

const HEROES = [korga, bryn, sylvi, pip];
const WORN_OUT = { hp: 5, spent: 4, exhaustion: 1 };

/** Makes the primary party: the four heroes over and over, wounded and tired, three of each four in armor. */
export async function addWornParty(table, size, { supplied = false } = {}) {
  const heroes = [];
  for (let n = 0; n < size; n++) {
    // Each pack lasts the party ten days, so that stacks run out on the same days whatever its size.
    const pack = supplied ? [items.rations({ quantity: 10 * size }), items.water({ quantity: 80 * size })] : [];
    heroes.push(await addActor(table, HEROES[n % HEROES.length]({ ...WORN_OUT, name: `Hero ${n + 1}`, items: pack })));
  }
  await addParty(table, heroes);
  await table.gm.game.settings.set("grit-and-grapple", "trackSupplies", supplied);
  return heroes;
}

/** Puts back the wounds, spent hit dice and exhaustion that a rest has mended. */
export async function wearOut(table, heroes) {
  const { hp, spent, exhaustion } = WORN_OUT;
  for (const hero of heroes) {
    await hero.update({ "system.attributes.hp.value": hp, "system.attributes.exhaustion": exhaustion });
    await hero.itemTypes.class[0].update({ "system.hd.spent": spent });
  }
  await table.settle();
}
