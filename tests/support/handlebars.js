/** Handlebars for a client. Each has its own helpers and partials, and a template's text is compiled once for all. */
import library from "handlebars";

const specs = new Map();

function specOf(source, options) {
  const key = JSON.stringify([source, options]);
  if (!specs.has(key)) specs.set(key, new Function(`return ${library.precompile(source, { ...options })}`)());
  return specs.get(key);
}

export const Handlebars = {
  create() {
    const own = library.create();
    const { compile } = own;
    own.compile = (source, options = {}) => {
      // Handlebars compiles a partial that was registered as text with its caller's helpers and data for options.
      if (typeof source !== "string" || options.helpers) return compile(source, options);
      let template;
      return (...args) => (template ??= own.template(specOf(source, options)))(...args);
    };
    return own;
  },
};
