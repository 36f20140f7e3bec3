/** Plays the practice table in a browser, for the browser tests and for the README's pictures. */
import assert from "node:assert";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "./packages.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/** Axe would also fetch and parse every stylesheet for each run, though only an experimental rule reads them. */
const AXE = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
  iframes: false,
  resultTypes: ["violations"],
  preload: { assets: ["media"] },
};
export const NO_BROWSER = "No Chromium or Chrome was found. Install one, or set CHROME_PATH.";

export function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
  ].find(existsSync);
}

/** Chromium draws these parts of its own windows as web pages, even headless, at about the cost of a whole table. */
const OWN_PAGES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI"];
/** Chromium reads only the last `--disable-features`, so Playwright's that bear on input or the network are repeated. */
const PLAYWRIGHTS = `PaintHolding HttpsUpgrades MediaRouter OptimizationHints NetworkTimeServiceQuerying AimEnabled
  PreconnectToSearch LensOverlay DestroyProfileOnBrowserClose AvoidUnnecessaryBeforeUnloadCheckSync`.split(/\s+/);

export const launchBrowser = (executablePath) =>
  chromium.launch({ executablePath, args: [`--disable-features=${[...OWN_PAGES, ...PLAYWRIGHTS].join(",")}`] });

/** What axe-core finds against WCAG 2.1 AA in one page or frame, a line for each element. */
async function violations(frame) {
  if (!(await frame.evaluate(() => "axe" in window)))
    await frame.addScriptTag({ path: join(ROOT, "node_modules/axe-core/axe.min.js") });
  const found = await frame.evaluate(async (options) => (await window.axe.run(options)).violations, AXE);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

class Seat {
  constructor(practice, name) {
    Object.assign(this, { practice, name });
  }

  get frame() {
    return this.practice.page.frames().find((frame) => frame.name() === this.name);
  }

  locator(selector, options) {
    return this.frame.locator(selector, options);
  }

  /** Runs a function in the seat, where `game` and the other globals are. */
  async evaluate(script, argument) {
    const result = await this.frame.evaluate(script, argument);
    await this.practice.settle();
    return result;
  }

  /** Brings the seat to the front, does `action`, and waits for the table. */
  async act(action = () => {}) {
    const tab = this.practice.page.locator(`[data-seat="${this.name}"][aria-pressed="false"]`);
    if (await tab.count()) await tab.click();
    await action();
    await this.practice.settle();
  }

  /** Clicks the button with this name, or else with this in its name, inside `root`. */
  click(root, name, options) {
    return this.act(async () => {
      const exact = root.getByRole("button", { name, exact: true });
      await ((await exact.count()) ? exact : root.getByRole("button", { name })).first().click(options);
    });
  }

  /** Sets fields by their `name`: a boolean for a checkbox, and a value or a label for a select or radio buttons. */
  async fill(root, values) {
    for (const [name, value] of Object.entries(values)) {
      await this.act(async () => {
        const field = root.locator(`[name="${name}"]`).first();
        const type = await field.evaluate((node) => node.type);
        if (type === "radio") await root.locator(`[name="${name}"][value="${value}"]`).check({ force: true });
        else if (type === "checkbox") await field.setChecked(value);
        else if (type === "select-one") await field.selectOption(String(value));
        else await field.fill(String(value)).then(() => this.practice.page.keyboard.press("Tab"));
      });
    }
  }

  /** A card's text once each of its folds has been clicked open. */
  async unfolded(card) {
    const folds = card.locator("details:not([open]) > summary");
    while ((await folds.count()) > 0) await this.act(() => folds.first().click());
    return this.text(card);
  }

  /** The visible text, with whitespace collapsed. */
  async text(root) {
    await this.act();
    return (await root.innerText()).replace(/\s+/g, " ").trim();
  }

  cards(hasText) {
    return this.locator(".chat-log > li", { hasText });
  }

  lastCard(hasText) {
    return this.cards(hasText).last();
  }

  /** The newest window, or the newest with this text. */
  window(hasText) {
    return this.locator(".application", { hasText }).last();
  }

  notifications() {
    return this.frame.evaluate(() => ui.notifications.shown.map(({ message }) => message));
  }

  /** Opens "Actors", "Combat", "Macros" or "Settings", and gives the panel. */
  async tab(name) {
    await this.click(this.locator("#tabs"), name);
    return this.locator("#panel");
  }

  /** Opens an actor's buttons in the roster, and gives them. */
  async sheet(name) {
    const entry = (await this.tab("Actors")).locator(`[data-actor="${name}"]`);
    const closed = entry.locator("[aria-expanded=false]");
    if (await closed.count()) await this.act(() => closed.click());
    return entry;
  }

  /** Clicks a button above the map. */
  useTool(name) {
    return this.click(this.locator("#toolbar"), name);
  }

  token(name) {
    return this.locator(`[data-token][data-name="${name}"]`);
  }

  /** A token's `[column, row]`. */
  cellOf(name) {
    return this.frame.evaluate((name) => {
      const { x, y } = canvas.scene.tokens.getName(name)._source;
      return [x / canvas.grid.size, y / canvas.grid.size];
    }, name);
  }

  /** A token's statuses, by id, sorted. */
  statuses(name) {
    return this.frame.evaluate((name) => [...canvas.scene.tokens.getName(name).actor.statuses].sort(), name);
  }

  #clickToken(name, options) {
    return this.act(async () => {
      await this.frame.evaluate(() => canvas.hud.token.close());
      await this.token(name).locator(".body").click(options);
    });
  }

  select(name) {
    return this.#clickToken(name);
  }

  /** Targets a token, or stops targeting it. */
  target(name) {
    return this.#clickToken(name, { modifiers: ["Alt"] });
  }

  async openHud(name) {
    await this.#clickToken(name, { button: "right" });
    return this.locator("#token-hud");
  }

  /** Presses a key, in Playwright's spelling: "ArrowLeft", "Control+z". */
  press(key) {
    return this.act(() => this.practice.page.keyboard.press(key));
  }

  /** Carries a token's top-left cell to each `[column, row]` in turn, and keeps hold of it. */
  async carry(name, ...cells) {
    const { mouse, keyboard } = this.practice.page;
    await this.select(name);
    const [column, row] = await this.cellOf(name);
    const { x, y, width, height } = await this.token(name).locator(".body").boundingBox();
    const size = await this.locator("#map").evaluate((map) => map.getScreenCTM().a * canvas.grid.size);
    const hover = (to) => mouse.move(x + width / 2 + (to[0] - column) * size, y + height / 2 + (to[1] - row) * size);
    await hover([column, row]);
    await mouse.down();
    for (const cell of cells) {
      await hover(cell);
      if (cell !== cells.at(-1)) await keyboard.press("f");
    }
  }

  /** Carries a token and drops it. Gives what the ruler said before the drop. */
  async drag(name, ...cells) {
    await this.carry(name, ...cells);
    const ruler = await this.locator(".ruler-label").textContent();
    await this.act(() => this.practice.page.mouse.up());
    return ruler;
  }

  /** Checks what is on the screen, and takes its picture in both themes. */
  async lookAt(name) {
    await this.expectAccessible();
    for (const theme of ["light", "dark"]) {
      await this.practice.setTheme(theme);
      await this.screenshot(`${name}-${theme}`);
    }
  }

  /** Checks the whole seat as it stands, and the page around it, with axe-core in both themes. */
  async expectAccessible() {
    const { page, theme } = this.practice;
    await this.act();
    for (const each of theme === "dark" ? ["light", "dark"] : ["dark", "light"]) {
      await this.practice.setTheme(each);
      const found = [...(await violations(page)), ...(await violations(this.frame))];
      assert.ok(!found.length, `In the ${each} theme:\n${found.join("\n")}`);
    }
  }

  /** Saves a picture of `root`, or of the whole page, as screenshots/<name>.png. */
  async screenshot(name, root = this.practice.page) {
    await this.act();
    await root.screenshot({ path: join(ROOT, "screenshots", `${name}.png`) });
  }
}

export class Practice {
  gm = new Seat(this, "GM");
  player = new Seat(this, "Player");
  /** What the page logged as an error. A test that expects one takes it out. */
  errors = [];

  /** By their options. The pages of a context share its cache of files, and the table stores nothing in one. */
  #contexts = new Map();

  /** Sets a new table, in a page of its own. */
  async open(
    browser,
    server,
    { rules = "legacy", theme = "dark", viewport = { width: 1440, height: 860 }, scale = 1 } = {},
  ) {
    const options = { viewport, colorScheme: theme, deviceScaleFactor: scale };
    const key = JSON.stringify(options);
    if (!this.#contexts.has(key)) this.#contexts.set(key, await browser.newContext(options));
    const page = await this.#contexts.get(key).newPage();
    Object.assign(this, { page, theme, errors: [] });
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on(
      "console",
      (line) => line.type() === "error" && this.errors.push(`${line.text()} (${line.location().url})`),
    );
    await page.goto(`${server.url}?rules=${rules}&seed=1`);
    await this.settle();
  }

  settle() {
    return this.page.evaluate(() => window.practice.settle());
  }

  /** The next die faces, whoever rolls. After those, dice are seeded. */
  dice(...faces) {
    return this.page.evaluate((faces) => window.practice.server.dice.queue(faces), faces);
  }

  async setTheme(theme) {
    this.theme = theme;
    // A real click would take the keyboard from the seat.
    await this.page.getByLabel("Dark").evaluate((box, dark) => box.checked !== dark && box.click(), theme === "dark");
  }

  async setPlayerOnline(online) {
    await this.page.getByLabel("Player online").setChecked(online);
    await this.settle();
  }
}
