import { Window } from "happy-dom";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import vm from "node:vm";
import "./dom-gaps.js";
import { Timers } from "./timers.js";

/** What a realm takes from its DOM window, besides every class. */
const DOM_NAMES = `document customElements navigator location localStorage performance getComputedStyle matchMedia
  CSS innerWidth innerHeight addEventListener removeEventListener dispatchEvent`.split(/\s+/);

/** For each file: its text, and V8's code for it once a first realm has compiled it. */
const compiled = new Map();

/** A module made from cached code cannot reach Node's handler for `import()`, so it calls the realm's own instead. */
const sourceOf = (path) =>
  readFileSync(path, "utf8").replaceAll(
    /\bimport\("(\.[^"]+)"\)/g,
    (_, specifier) => `importInRealm(${JSON.stringify(resolve(dirname(path), specifier))})`,
  );

/**
 * Node holds a module's imports until that very module is instantiated, and linking instantiates only the first of a
 * graph. The others would keep their whole realm in memory for as long as the worker lives.
 */
function releaseImports(module) {
  const wrap = Object.getOwnPropertySymbols(module).find(({ description }) => description === "kWrap");
  if (module.status === "evaluated") module[wrap]?.instantiate?.();
}

/** A browser tab: its own globals, DOM and copies of every ES module. */
export class Realm {
  timers = new Timers();
  #dom;
  #modules = new Map();

  /** `report` gets the arguments of every `console.error`, and every error that an event listener throws. */
  constructor(report) {
    const quiet = () => {};
    const log = { ...console, error: report, info: quiet, debug: quiet, groupCollapsed: quiet, groupEnd: quiet };
    log.log = (...args) => String(args[0]).startsWith("%c") || console.log(...args);
    // dnd5e sets off this deprecation itself, whenever it copies an actor's roll data.
    log.warn = (...args) => /^senses\.\w+ has moved/.test(args[0]) || console.warn(...args);
    const settings = {
      disableJavaScriptFileLoading: true,
      disableCSSFileLoading: true,
      navigation: { disableMainFrameNavigation: true },
    };
    this.#dom = new Window({ console: log, settings });
    // An ordinary global object: a contextified one makes every use of a global many times slower.
    const global = (this.global = vm.createContext(vm.constants.DONT_CONTEXTIFY));
    for (const name of [...Object.keys(this.#dom).filter((key) => /^[A-Z]/.test(key)), ...DOM_NAMES]) {
      if (!(name in global)) global[name] = this.#dom[name];
    }
    Object.assign(global, this.timers.globals, { window: global, self: global, console: log, queueMicrotask, crypto });
    Object.assign(global, { structuredClone, TextEncoder, TextDecoder, importInRealm: (path) => this.import(path) });
  }

  #load(path) {
    if (!this.#modules.has(path)) {
      const { text, cachedData } = compiled.get(path) ?? { text: sourceOf(path) };
      const module = new vm.SourceTextModule(text, {
        context: this.global,
        identifier: path,
        cachedData,
      });
      if (!cachedData) compiled.set(path, { text, cachedData: module.createCachedData() });
      this.#modules.set(path, module);
    }
    return this.#modules.get(path);
  }

  async import(path) {
    const module = this.#load(path);
    if (module.status === "unlinked")
      await module.link((specifier, from) => this.#load(resolve(dirname(from.identifier), specifier)));
    await module.evaluate();
    return module.namespace;
  }

  /** The text of every file that this tab has loaded. */
  sources() {
    return Array.from(this.#modules.keys(), (path) => compiled.get(path).text);
  }

  async close() {
    this.timers.stop();

    await this.#dom.happyDOM.abort();
  }

  /** Frees a closed realm's memory. Its page cannot be read after this. */
  async dispose() {
    this.#modules.forEach(releaseImports);
    await this.#dom.happyDOM.close();
  }
}
