/** world-0.1.0.json is the world that release 0.1.0 left after tests/support/busy-world.js, on the double. Never change it. */
import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { storedIn } from "../../support/busy-world.js";
import { buttons, text, useTable } from "../../support/table.js";
import { camp, cardOf } from "../camp/camp.js";
import { quantityOf, settled } from "../travel/helpers.js";

const table = useTable({ players: ["Ann"] });
const { system, generation, manifest } = inject("host");
const RELEASED = JSON.parse(readFileSync(new URL("world-0.1.0.json", import.meta.url), "utf8"));

const ourCards = (client) => client.chat().flatMap((card) => card.querySelector(".grit-card") ?? []);

test.runIf(system === "double" && generation === 14 && !manifest)(
  "a world of 0.1.0 opens whole, and goes on",
  async () => {
    for (const client of table.clients) await table.disconnect(client);
    table.server.restore(RELEASED);
    for (const client of table.clients) await table.connect(client);
    const { gm } = table;
    const stored = (world) => storedIn(world).map(({ key, value }) => JSON.stringify([key, value]));
    expect(stored(table.server.world)).toEqual(expect.arrayContaining(stored(RELEASED)));
    expect(gm.notifications).toEqual([]);
    expect(gm.chat().filter((card) => text(card).includes(gm.game.i18n.localize("GRIT.CardNeedsModule")))).toEqual([]);
    expect(ourCards(gm).length).toBeGreaterThan(20);
    const [korga, ogre] = ["Korga", "Ogre"].map((name) => gm.game.scenes.active.tokens.getName(name));
    expect(gm.api.holds(korga)).toMatchObject([{ escapeDc: 12 }]);

    await gm.click(cardOf(gm, "death"), "Confirm death");
    expect(ogre.actor.system.attributes.exhaustion).toBe(6);
    await camp(table, "finish");
    await camp(table, "undo");
    // A day, a night and three more days were all written by 0.1.0.
    expect(buttons(cardOf(gm, "day"))).toContain("Undo");
    await settled(table, gm.api.travel.undo());
    await camp(table, "undo");
    for (let day = 0; day < 3; day++) await settled(table, gm.api.travel.undo());
    expect([quantityOf(korga.actor, "Rations"), gm.game.time.worldTime / 3600]).toEqual([20, 27]);
  },
);
