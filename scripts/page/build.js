/**
 * Builds all that `scorpion site` needs, so that installing the game takes no Node.
 *
 *   node scripts/page/build.js               writes src/scorpion/_built/page/
 *   node scripts/page/build.js --check       fails if that folder is not what the source gives
 *   node scripts/page/build.js --for-tests   also writes build/for-tests/
 */

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SUIT_PATHS } from "../../web/art/glyphs.js";
import { bundle, filesIn, ROOT, WEB } from "./bundle.js";
import { buildForTests } from "./for-tests.js";

const BUILT = join(ROOT, "src/scorpion/_built/page");
const FONT = "node_modules/@fontsource/atkinson-hyperlegible-next";
/** Python reads these as they are: the templates, the languages and the pages' data. */
const FOR_PYTHON = /\.(html|toml|csv|webmanifest)$|^locales\/.*\.json$|^pages\/.*\.png$/;
/** Vite cannot write syntax as old as this script needs. */
const AS_WRITTEN = "pages/browser-check.js";
const NOT_IMPORTED = /^art\/(icon|CREDITS)/;
/** Each is put inside the pages, or lies outside the release's folder, so it can share no file. */
const ALONE = [
  "pages/game-page.css",
  "pages/article-page.css",
  "pages/language-redirect.js",
  "pages/load-error-handler.js",
  "service-worker.js",
];

async function buildAlone(name) {
  const isScript = name.endsWith(".js");
  const output = { format: isScript ? "iife" : "es", assetFileNames: "sheet.css" };
  // These scripts also run in browsers that are too old for the game.
  const target = isScript && name.startsWith("pages/") ? { target: "es2015" } : {};
  const files = await bundle({ input: name, output, build: target });
  return isScript ? [...files.values()][0] : files.get("sheet.css");
}

async function buildPage() {
  const files = new Map();
  for (const [name, content] of await bundle()) files.set(`release/${name}`, content);
  for (const name of ALONE) files.set(name, await buildAlone(name));
  for (const name of filesIn(WEB)) {
    if (FOR_PYTHON.test(name) || name === AS_WRITTEN)
      files.set(name, readFileSync(join(WEB, name)));
    if (NOT_IMPORTED.test(name)) files.set(`release/${name}`, readFileSync(join(WEB, name)));
  }
  files.set("release/art/FONT-LICENSE.txt", readFileSync(join(ROOT, FONT, "LICENSE")));
  files.set("pages/suits.json", JSON.stringify(SUIT_PATHS));
  return files;
}

/** The names at which the folder differs from the files. */
function differences(files, folder) {
  const present = new Set(existsSync(folder) ? filesIn(folder) : []);
  const isSame = (name) =>
    files.has(name) &&
    present.has(name) &&
    readFileSync(join(folder, name)).equals(Buffer.from(files.get(name)));
  return [...new Set([...files.keys(), ...present])].filter((name) => !isSame(name));
}

function write(files, folder) {
  for (const name of differences(files, folder)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (files.has(name)) writeFileSync(path, files.get(name));
    else rmSync(path);
  }
}

const page = await buildPage();
if (process.argv.includes("--check")) {
  const stale = differences(page, BUILT);
  if (stale.length > 0) {
    console.error(`The built page is stale. Run \`make page\`, and commit: ${stale.join(", ")}`);
    process.exitCode = 1;
  }
} else {
  write(page, BUILT);
}
if (process.argv.includes("--for-tests")) {
  write(await buildForTests(), join(ROOT, "build/for-tests"));
}
