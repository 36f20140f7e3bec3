import { expect, test } from "vitest";
import { addActor, addItems, hero, items } from "../support/cast.js";
import { itemOf, vitals } from "../support/dnd5e.js";
import * as srd from "../support/srd.js";
import { useTable } from "../support/table.js";

const table = useTable({ module: false, players: [] });

test.each([2014, 2024])("a %i hero and monster can be added to the world", async (edition) => {
  const [fighter, ogre] = [srd.hero("Randal", { edition }), srd.monster("Ogre", { edition })];
  expect(vitals(await addActor(table, fighter))).toMatchObject({ hitDice: 1, speed: 30 });
  expect((await addActor(table, ogre)).system.traits.size).toBe("lg");
});

test("a container brings its contents, and can be given twice", async () => {
  const actor = await addActor(table, hero());
  const skin = () => srd.item("Waterskin", { edition: 2024 });
  await addItems(table, actor, skin(), skin());
  expect(actor.itemTypes.container.map(({ system }) => system.contents.size)).toEqual([1, 1]);
});

test("an unknown name is an error", () => {
  expect(() => srd.spell("Nothing")).toThrow('no spell called "Nothing"');
});

const SUPPLIES = [
  ["Rations", 2014, () => items.rations()],
  ["Rations", 2024, () => items.rations({ edition: 2024 })],
  ["Waterskin", 2014, () => items.waterskin()],
  ["Waterskin", 2024, () => items.waterskin({ edition: 2024 })],
  ["Magical Berries", 2024, () => items.berries()],
  ["Potion of Vitality", 2024, () => items.potionOfVitality()],
  ["Component Pouch", 2014, () => items.pouch()],
];

test.each(SUPPLIES)("the cast's %s (%i) has the shape of the SRD's", async (name, edition, build) => {
  const shape = ({ type, identifier, system: { uses, quantity, contents, ...system } }) => ({
    type,
    identifier,
    quantity,
    kind: system.type?.value,
    uses: [uses?.max, uses?.autoDestroy],
    contents: contents?.map(shape),
  });
  const shapes = [];
  for (const data of [build(), srd.item(name, { edition })]) {
    shapes.push(shape(itemOf(table.gm, await addActor(table, hero({ items: [data] })), name)));
  }
  expect(shapes[0]).toEqual(shapes[1]);
});
