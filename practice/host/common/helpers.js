export { cleanHTML } from "./clean-html.js";

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");
}

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

export function parseHTML(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.children.length > 1 ? holder.children : holder.firstElementChild;
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function isNewerVersion(version, than) {
  const [left, right] = [version, than].map((each) => String(each).split("."));
  for (const [index, part] of left.entries()) {
    if (right[index] === undefined) return true;
    const order = part.localeCompare(right[index], "en", { numeric: true });
    if (order) return order > 0;
  }
  return false;
}

export const isSubclass = (cls, parent) =>
  typeof cls === "function" && (cls === parent || cls.prototype instanceof parent);

export function getDefiningClass(subject, property) {
  const isClass = typeof subject === "function";
  let target = isClass ? subject : Object.getPrototypeOf(subject);
  while (target && !Object.hasOwn(target, property)) target = Object.getPrototypeOf(target);
  return isClass ? target : target?.constructor;
}

export const isDeletionKey = (key) => typeof key === "string" && /^[-=]=/.test(key);

export const getRoute = (path) => `/${path.replace(/^\/+|\/+$/g, "")}`;

export function logCompatibilityWarning(message) {
  if (!CONFIG.compatibility.excludePatterns.some((pattern) => pattern.test(message))) console.warn(message);
}

/** Runs tasks one after another. Core's can also run several at once. */
export class Semaphore {
  #tail = Promise.resolve();

  add(task, ...args) {
    const result = this.#tail.then(() => task(...args));
    this.#tail = result.catch(() => {});
    return result;
  }
}

export class Color extends Number {
  static from(value) {
    if (value === null || value === undefined) return new Color(NaN);
    return new Color(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : Number(value));
  }

  static fromRGB(channels) {
    return new Color(channels.reduce((total, channel) => total * 256 + Math.round(channel * 255), 0));
  }

  get valid() {
    return Number.isInteger(this.valueOf());
  }

  get css() {
    return this.valid ? `#${this.valueOf().toString(16).padStart(6, "0")}` : "";
  }

  toString() {
    return this.css;
  }

  toJSON() {
    return this.css;
  }
}

export const readTextFromFile = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
