/** How the build keeps the module's JavaScript within its size limit. */
import { minify } from "@swc/core";

/** Global helpers that are called all over the source. No minifier shortens a global, so each gets one local name. */
const HELPERS = {
  Array: ["isArray"],
  JSON: ["parse", "stringify"],
  Math: ["abs", "ceil", "clamp", "floor", "hypot", "max", "min", "round", "sqrt", "SQRT2"],
  Object: ["assign", "entries", "fromEntries", "keys", "values"],
  "foundry.utils": ["deepClone", "escapeHTML", "getProperty", "hasProperty", "mergeObject", "randomID", "setProperty"],
  Hooks: ["on"],
};

const PREFIX = "helpers:";

/** For Rolldown's `transform.inject`. */
export const inject = Object.fromEntries(
  Object.entries(HELPERS).flatMap(([owner, names]) =>
    names.map((name) => [`${owner}.${name}`, [PREFIX + owner, name]]),
  ),
);

/** `Hooks.on` needs its `this`; the others are plain functions. */
const helpersOf = (owner) =>
  owner === "Hooks"
    ? "const hooks = Hooks; export const on = (...args) => hooks.on(...args);"
    : `export const { ${HELPERS[owner]} } = ${owner};`;

/** Foundry derives hook names from class names, so those are kept. The source map names the functions. */
function shrink(code) {
  // The bundler writes a class as `var Name = class`, which takes its name from the variable.
  const classes = [...code.matchAll(/(\w+) = class\b/g)].map(([, name]) => name);
  return minify(code, {
    module: true,
    ecma: 2022,
    sourceMap: true,
    compress: { passes: 3, keep_classnames: true, top_retain: classes },
    mangle: { keep_classnames: true, reserved: classes },
    format: { comments: false },
  });
}

export const minifier = {
  name: "minifier",
  resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
  load: (id) => (id.startsWith(PREFIX) ? helpersOf(id.slice(PREFIX.length)) : null),
  renderChunk: { order: "post", handler: shrink },
};

const keepNames = { class: true, function: false };

/** For Rolldown's own minifier, which runs after SWC's and finds a little more. */
export const lastPass = { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } };
