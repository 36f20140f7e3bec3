const words = (text) => text.trim().split(/\s+/);

/** Core's allow-list as its type declarations give it, less the media and editor elements that no card of ours uses. */
const TAGS = words(`
  a abbr address article aside b blockquote br button caption cite code col colgroup datalist dd del details dfn div dl dt
  em enriched-content fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend
  li main mark menu meter nav ol optgroup option output p pre progress q s samp section select small span strong sub
  summary sup table tbody td textarea tfoot th thead time tr u ul var`);

const ATTRIBUTES = {
  "*": "class id title style draggable tabindex dir hidden inert role is lang popover autofocus spellcheck translate",
  a: "href name target rel",
  button: "disabled name type value",
  details: "open",
  "enriched-content": "enricher",
  fieldset: "disabled",
  form: "name",
  img: "height src width sizes srcset alt",
  input: "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  label: "for",
  li: "value",
  meter: "value min max low high optimum",
  ol: "reversed start type",
  optgroup: "disabled label",
  option: "disabled selected label value",
  output: "for form name",
  progress: "max value",
  select: "name disabled multiple size required",
  td: "colspan headers rowspan",
  textarea: "rows cols disabled name readonly wrap required",
  th: "abbr colspan headers rowspan scope",
  time: "datetime",
};

const TAG = /<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'>])*)>/gi;
const ATTRIBUTE = /([^\s=/"']+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s"']+))?/g;
const FOREIGN_SCHEME = /^["']?\s*(?!https?:|data:|mailto:)[a-z][\w+.-]*:/i;

function isAllowed(tag, name, value = "") {
  if (["href", "src"].includes(name) && FOREIGN_SCHEME.test(value)) return false;
  return /^(data|aria)-/.test(name) || words(`${ATTRIBUTES["*"]} ${ATTRIBUTES[tag] ?? ""}`).includes(name);
}

/** Shows what markup survives being stored. It works on text, as the server has no DOM, and is no security boundary. */
export function cleanHTML(html) {
  return html.replace(/<(script|style)\b[^]*?<\/\1\s*>|<!--[^]*?-->/gi, "").replace(TAG, (whole, slash, name, rest) => {
    const tag = name.toLowerCase();
    if (!TAGS.includes(tag)) return "";
    const kept = [...rest.matchAll(ATTRIBUTE)].filter(([, key, value]) => isAllowed(tag, key.toLowerCase(), value));
    return `<${[slash + tag, ...kept.map(([attribute]) => attribute)].join(" ")}>`;
  });
}
