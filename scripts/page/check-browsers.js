/**
 * Fails if a built file uses what one of the oldest browsers lacks, by MDN's data.
 *
 *   node scripts/page/check-browsers.js [FOLDER]
 *
 * Vite rewrites syntax, but not the names of functions and properties. Those are looked up here.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import postcss from "postcss";
import { parseSync } from "vite";
import loadWabt from "wabt";
import { OLDEST_BROWSERS } from "./browsers.js";
import { filesIn, ROOT } from "./bundle.js";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What the page uses although an old browser lacks it, with the reason why that does no harm. */
const HARMLESS = {
  "-webkit-tap-highlight-color": "Only browsers that have it draw a highlight.",
  "-webkit-touch-callout": "Only iOS has the callout.",
  ".canShare": "The page asks whether it is there, and Export downloads without it.",
  ".userActivation": "The page asks whether it is there.",
  "@media (forced-colors)": "A browser without it forces no colours.",
  "@media (scripting)": "With scripts off, the notice then shows over an empty table.",
  "break-after: avoid": "A printed page may end in a heading.",
  cursor: "A phone has no pointer.",
  "font-family: ui-monospace": "Other families follow it.",
  "forced-color-adjust": "A browser without it forces no colours.",
  "overscroll-behavior": "A scroll may carry on into the page behind.",
  "print-color-adjust: exact": "A figure may print without its backgrounds.",
  "reading-flow": "Tab then follows the order of the markup.",
  resize: "A phone cannot resize a text box.",
  "text-size-adjust": "Only phones enlarge text, and they have it.",
};

/** MDN's names for WebAssembly's features, and WABT's. */
const WASM_FEATURES = {
  "bulk-memory-operations": "bulk_memory",
  "fixed-width-SIMD": "simd",
  "multi-value": "multi_value",
  "non-trapping-float-to-int-conversions": "sat_float_to_int",
  "reference-types": "reference_types",
  "sign-extension-operations": "sign_extension",
};

const asNumber = (version) => {
  const [major, minor = 0] = version.replace("≤", "").split(".");
  return Number(major) + Number(minor) / 100;
};

/** A prefix counts, since Lightning CSS adds those. */
function worksEverywhere({ __compat: facts }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [facts.support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          !flags &&
          added &&
          asNumber(added) <= asNumber(oldest) &&
          !(removed && asNumber(removed) <= asNumber(oldest)),
      ),
  );
}

const lacks = (feature) => Boolean(feature?.__compat) && !worksEverywhere(feature);
const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);
const GLOBALS = { ...mdn.api, ...mdn.javascript.builtins, WebAssembly: mdn.webassembly.api };

/**
 * A script does not say what type a value has. So a member's name counts as too new if it is too
 * new on one of the types that every browser has, and works on none.
 */
function tooNewMembers() {
  const [working, lacking] = [new Set(), new Set()];
  for (const type of Object.values(GLOBALS).filter((each) => each.__compat)) {
    if (lacks(type) && type !== GLOBALS.Iterator) continue;
    for (const [name, member] of Object.entries(type)) {
      (lacks(member) ? lacking : working).add(name);
    }
  }
  return new Set([...lacking].filter((name) => !working.has(name)));
}
const TOO_NEW_MEMBERS = tooNewMembers();

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === "object") yield* nodesOf(child);
  }
}

const matches = (text, pattern) => [...text.matchAll(pattern)].map((each) => each[1]);

/** Any string in a script may be a selector, and one that a browser does not know throws. */
function inSelector(text) {
  const names = matches(text, /:([a-z][a-z-]*)/g);
  return names.filter((name) => lacks(own(mdn.css.selectors, name))).map((name) => `:${name}`);
}

function* inScript(name, code, ownNames) {
  for (const node of nodesOf(parseSync(name, code).program)) {
    const text = node.regex?.pattern ?? node.value?.raw ?? node.value;
    if (typeof text === "string" && /\(\?<[=!]/.test(text)) yield "a regex lookbehind";
    if (typeof text === "string") yield* inSelector(text);
    if (/NewExpression|CallExpression/.test(node.type) && node.callee.name) {
      const { name } = node.callee;
      const type = own(GLOBALS, name);
      if (lacks(type) || lacks(own(type, name)) || lacks(own(mdn.api.Window, name))) yield name;
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const [object, member] = [node.object.name, node.property.name];
      const type = own(GLOBALS, object);
      if (lacks(type)) yield object;
      if (lacks(own(type, `${member}_static`) ?? own(type, member))) yield `${object}.${member}`;
      else if (TOO_NEW_MEMBERS.has(member) && !ownNames.has(member)) yield `.${member}`;
    }
  }
}

/** The names that the scripts give to members of their own objects. */
function* namesDefinedIn(name, code) {
  for (const node of nodesOf(parseSync(name, code).program)) {
    if (/^(ObjectExpression|ClassBody)$/.test(node.type)) {
      yield* (node.properties ?? node.body).map(({ key }) => key?.name);
    }
    if (node.left?.object?.type === "ThisExpression") yield node.left.property.name;
  }
}

/** Every function and unit in MDN's tree of CSS types, by its name. */
function* cssTypes(tree) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name !== "__compat") yield* [[name, feature], ...cssTypes(feature)];
  }
}
const CSS_TYPES = new Map([...cssTypes(mdn.css.types)].reverse());

function inStyleSheet(code) {
  const { properties, selectors, "at-rules": atRules } = mdn.css;
  const found = [];
  const check = (feature, name) => lacks(feature) && found.push(name);
  postcss.parse(code).walk((node) => {
    if (node.type === "atrule") {
      check(atRules[node.name], `@${node.name}`);
      for (const name of matches(node.params, /\(([a-z-]+)[:)]/g)) {
        check(atRules[node.name]?.[name], `@${node.name} (${name})`);
      }
      if (/[<>]/.test(node.params)) check(atRules.media.range_syntax, "a range in @media");
      if (/\bor\b/.test(node.params)) check(atRules.media.or_syntax, "or in @media");
    } else if (node.type === "rule") {
      if (node.parent.type === "rule") check(selectors.nesting, "nesting");
      found.push(...inSelector(node.selector));
    } else if (node.type === "decl" && node.parent.name !== "font-face") {
      const value = node.value.replace(/url\("[^"]*"\)/g, "");
      const property = own(properties, node.prop);
      check(property, node.prop);
      for (const word of matches(value, /(?:^|[ ,])([a-z][a-z-]*)(?=$|[ ,])/g)) {
        if (!lacks(property)) check(own(property, word), `${node.prop}: ${word}`);
      }
      for (const name of matches(value, /([a-z][a-z-]*)\(/g))
        check(CSS_TYPES.get(name), `${name}()`);
      for (const unit of matches(value, /\d([a-z]+)\b/g)) {
        const name = unit.startsWith("cq") ? "container_query_length_units" : unit;
        check(own(mdn.css.types.length, name), `the unit ${unit}`);
      }
    }
  });
  return found;
}

async function inWasm(bytes) {
  const wabt = await loadWabt();
  const features = Object.fromEntries(Object.keys(wabt.FEATURES).map((name) => [name, false]));
  for (const [name, flag] of Object.entries(WASM_FEATURES)) {
    features[flag] = worksEverywhere(mdn.webassembly[name]);
  }
  try {
    wabt.readWasm(bytes, features).validate(features);
    return [];
  } catch (error) {
    return [`a feature of WebAssembly (${error.message.split("\n")[1]})`];
  }
}

const folder = process.argv[2] ?? join(ROOT, "src/scorpion/_built");
const read = (name) => readFileSync(join(folder, name));
const names = filesIn(folder);
const scripts = names.filter((name) => name.endsWith(".js"));
const ownNames = new Set(scripts.flatMap((name) => [...namesDefinedIn(name, `${read(name)}`)]));
for (const name of names) {
  let found = [];
  if (name.endsWith(".js")) found = inScript(name, `${read(name)}`, ownNames);
  if (name.endsWith(".css")) found = inStyleSheet(`${read(name)}`);
  if (name.endsWith(".wasm")) found = await inWasm(read(name));
  for (const feature of new Set(found)) {
    if (own(HARMLESS, feature) ?? own(HARMLESS, feature.split(": ")[0])) continue;
    console.error(`${name} uses ${feature}, which a browser in scripts/page/browsers.js lacks.`);
    process.exitCode = 1;
  }
}
