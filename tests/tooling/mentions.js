/**
 * Finds the language keys that code and templates name, and holds them against a language file.
 *
 * A `*` in a mention is filled in at run time. It stands for one part of a key, and only for a word that the code holds
 * as a literal or as a property's name. A mention must spell out its first part, or it would stand for any key.
 */
import Handlebars from "handlebars";
import { parseAst } from "vite";

const PREFIX = "GRIT.";
const TAKES_A_KEY = new Set(["say", "sayHtml", "phrase", "refuse"]);

function* nodesOf(value) {
  if (!value || typeof value !== "object") return;
  if (value.type) yield value;
  for (const inner of Object.values(value)) yield* nodesOf(inner);
}

/** The texts that an expression can give, with `*` for what is filled in. */
function textsOf(node) {
  switch (node?.type) {
    case "Literal":
    case "StringLiteral":
      return [String(node.value)];
    case "TemplateLiteral":
      return [node.quasis.map(({ value }) => value.cooked).join("*")];
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(textsOf);
    default:
      return [];
  }
}

function readCode(code) {
  const nodes = [...nodesOf(parseAst(code, { lang: "ts" }))];
  const argumentOf = ({ callee, arguments: given }) => (TAKES_A_KEY.has(callee?.name) ? textsOf(given[0]) : []);
  const isPrefixList = ({ key }) => key?.name === "LOCALIZATION_PREFIXES";
  const prefixes = nodes.filter(isPrefixList).flatMap(({ value }) => value.elements);
  return {
    texts: nodes.filter((node) => !prefixes.includes(node)).flatMap(textsOf),
    names: nodes.flatMap(({ key }) => key?.name ?? []),
    // Foundry finds a data model's labels and hints under the prefix that it is given.
    asked: [
      ...nodes.flatMap(argumentOf),
      ...prefixes.flatMap(textsOf).map((prefix) => `${prefix.slice(PREFIX.length)}.FIELDS.*.*`),
    ],
  };
}

function readTemplate(template) {
  const nodes = [...nodesOf(Handlebars.parse(template))];
  const joined = nodes.filter(({ path }) => path?.original === "concat").map(({ params }) => params);
  const attributes = nodes
    .filter(({ type }) => type === "ContentStatement")
    .flatMap(({ value }) => [...value.matchAll(/["'](GRIT\.[\w.]*)(["'])?/g)])
    .map(([, key, isClosed]) => (isClosed ? key : `${key}*`));
  return {
    texts: [
      ...nodes.filter((node) => !joined.flat().includes(node)).flatMap(textsOf),
      ...joined.map((parts) => parts.map((part) => textsOf(part)[0] ?? "*").join("")),
      ...attributes,
    ],
    names: [],
    asked: [],
  };
}

export const keysOf = (value, path = []) =>
  typeof value === "string"
    ? [path.join(".")]
    : Object.entries(value).flatMap(([key, inner]) => keysOf(inner, [...path, key]));

/** `code` and `templates` are lists of files' texts. Gives `{ mentions, missing, unused }`, without the prefix. */
export function checkWording(language, { code = [], templates = [] }) {
  const keys = keysOf(language).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  const groups = new Set(keys.map((key) => key.split(".")[0]));
  const files = [...code.map(readCode), ...templates.map(readTemplate)];
  const all = (kind) => files.flatMap((file) => file[kind]);
  const words = new Set([...all("texts"), ...all("names"), "label", "hint"]);

  const asKey = (text) => {
    if (text.startsWith(PREFIX)) return text.slice(PREFIX.length);
    return /^\w+\.[\w*.-]+$/.test(text) && groups.has(text.split(".")[0]) ? text : [];
  };
  const mentions = [...new Set([...all("texts").flatMap(asKey), ...all("asked")])].filter((each) =>
    /^\w+(\.|$)/.test(each),
  );

  // A count chooses between `one` and `other`, and the code names the key above them.
  const spellings = (key) => [
    key,
    ...(keys.includes(key.replace(/\.one$/, ".other")) ? [key.replace(/\.(one|other)$/, "")] : []),
  ];
  const [used, missing] = [new Set(), []];
  const spelt = keys.map((key) => [key, spellings(key)]);
  for (const mention of mentions) {
    const pattern = new RegExp(`^${mention.replace(/[^\w*]/g, "\\$&").replaceAll("*", "([^.]+)")}$`);
    const fits = (spelling) =>
      pattern
        .exec(spelling)
        ?.slice(1)
        .every((part) => words.has(part));
    const found = spelt.filter(([, each]) => each.some(fits));
    for (const [key] of found) used.add(key);
    if (found.length === 0) missing.push(mention);
  }
  return { mentions, missing, unused: keys.filter((key) => !used.has(key)) };
}
