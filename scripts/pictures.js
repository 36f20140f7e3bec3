/** `npm run pictures`: plays the practice table and writes the README's pictures. Name some to redo only those. */
/* global canvas, game -- in the functions that run in a seat */
import { join } from "node:path";
import { chromium } from "playwright-core";
import { servePractice } from "../practice/serve.js";
import { MODULE_ID, ROOT } from "../tests/support/packages.js";
import { findBrowser, NO_BROWSER, Practice } from "../tests/support/seats.js";
import { Problem, runAsCommand } from "./command.js";

const FOLDER = "docs/pictures";
/** These windows are wide enough as they are, and would weigh too much enlarged. */
const scaleOf = (name) => (["travel", "journey", "rules"].includes(name) ? 1 : 1.25);
const BARE = "#tooltip, #notifications, #help { display: none } * { outline: none !important }";
const WINDOW_ALONE = ".application { border-radius: 0; box-shadow: none }";

const restyle = (seat, content) => seat.frame.addStyleTag({ content });

/** Leaves only a part of the map, in cells, and the chat log beside it. */
async function closeUp(seat, cells, { width, height, chat }) {
  await restyle(
    seat,
    `#sidebar, #toolbar { display: none }
     .seat { grid-template: ${height}px / ${width}px ${chat}px }
     .seat > main { grid-template-rows: 100% }`,
  );
  await seat.evaluate((cells) => {
    document.getElementById("map").setAttribute("viewBox", cells.map((count) => count * canvas.grid.size).join(" "));
    dispatchEvent(new Event("resize"));
  }, cells);
  return { ...(await seat.locator("#board").boundingBox()), width: width + chat };
}

async function windowAlone(seat) {
  await restyle(seat, WINDOW_ALONE);
  return seat.window().boundingBox();
}

/** Each plays up to its picture, and gives the area to keep. */
const PICTURES = {
  async contest(practice) {
    const { gm, player } = practice;
    await gm.drag("Bandit 2", [6, 4]);
    await gm.target("Sylvi");
    await player.target("Bandit 1");
    await practice.dice(7, 12);
    await player.click(await player.openHud("Korga"), "Grapple");
    await player.click(player.window(), "Normal");
    await gm.click(await gm.openHud("Bandit 2"), "Shove");
    await player.act();
    const area = await closeUp(player, [0.6, 0.6, 8.8, 7.8], { width: 610, height: 540, chat: 310 });
    await player.openHud("Korga");
    return area;
  },

  async squeeze({ gm }) {
    await gm.click(await gm.openHud("Ogre"), "Hide");
    await gm.drag("Ogre", [15, 4]);
    await gm.drag("Ogre", [13, 4]);
    const area = await closeUp(gm, [5.6, 2.96, 11.4, 4.4], { width: 830, height: 320, chat: 0 });
    await gm.carry("Ogre", [9, 4.5]);
    return area;
  },

  async travel({ gm }) {
    await gm.evaluate((id) => game.settings.set(id, "trackSupplies", true), MODULE_ID);
    await gm.useTool("Travel day");
    const day = gm.window();
    await gm.fill(day, { distance: 138, "stages.0.terrain": "desert", "all.food": "Half" });
    for (let days = 0; days < 2; days++) await gm.click(day, "Apply");
    await gm.fill(day, { hot: true, "stages.0.hours": 10, "all.water": "Half", "actors.2.task": "navigate" });
    await gm.act(() => day.locator(".grit-journey h2").click());
    return windowAlone(gm);
  },

  async journey({ gm }) {
    await gm.evaluate(async (id) => {
      await game.settings.set(id, "trackSupplies", true);
      const legs = [
        { terrain: "grassland", miles: 60, road: true },
        { terrain: "forest", miles: 45 },
      ];
      await game.modules.get(id).api.journey.plan({ name: "To Redwater", legs });
    }, MODULE_ID);
    await gm.useTool("Travel day");
    await gm.click(gm.window(), "Forecast");
    return windowAlone(gm);
  },

  async rules({ gm }) {
    await gm.click(await gm.tab("Settings"), "House rules");
    await gm.fill(gm.window(), { "filter.topic": "Food and water" });
    return windowAlone(gm);
  },

  async camp({ gm }) {
    await gm.evaluate(() => game.time.set(22 * 3600));
    await gm.useTool("Camp");
    return windowAlone(gm);
  },

  async rest({ player }) {
    await player.evaluate(() => game.actors.getName("Bryn").applyDamage(31).then(Boolean));
    await player.click(await player.sheet("Bryn"), "Long rest");
    // The question is gone by the time its card is posted, so a copy of it stays for the picture.
    const question = await player.window().evaluateHandle((dialog) => dialog.cloneNode(true));
    await player.click(player.window(), "Rest");
    await question.evaluate((copy) => document.body.append(copy));
    await restyle(
      player,
      `#map, #toolbar { visibility: hidden }
       .application { --top: 12px; right: 322px; box-shadow: none }
       .chat-log { padding: 12px }`,
    );
    const { x, y, width, height } = await player.window().boundingBox();
    return { x: x - 12, y: y - 12, width: width + 334, height: height + 24 };
  },
};

async function take(name, browser, server) {
  const practice = new Practice();
  await practice.open(browser, server, { scale: scaleOf(name) });
  for (const seat of [practice.gm, practice.player]) await restyle(seat, BARE);
  const { x, y, width, height } = await PICTURES[name](practice);
  // An edge that falls between pixels would bring in a line of whatever lies beyond it.
  const clip = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
  if (practice.errors.length > 0) throw new Error(practice.errors.join("\n"));
  const { length } = await practice.page.screenshot({ clip, path: join(ROOT, FOLDER, `${name}.png`) });
  await practice.page.close();
  return `${FOLDER}/${name}.png, ${Math.round(length / 1000)} kB`;
}

await runAsCommand(import.meta, async (names) => {
  const known = Object.keys(PICTURES);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Problem(`There is no picture "${unknown}". Pick from ${known.join(", ")}.`);
  const executablePath = findBrowser();
  if (!executablePath) throw new Problem(NO_BROWSER);
  // Text smoothed in gray scales better, and packs smaller.
  const browser = await chromium.launch({ executablePath, args: ["--disable-lcd-text"] });
  const server = await servePractice(0);
  try {
    const written = [];
    for (const name of names.length > 0 ? names : known) written.push(await take(name, browser, server));
    return written.join("\n");
  } finally {
    await browser.close();
    server.close();
  }
});
