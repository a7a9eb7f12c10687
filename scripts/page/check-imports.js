/** Fails if a script of the page imports from a folder that this table does not allow it. */

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync } from "vite";
import { filesIn, WEB } from "./bundle.js";

/** A folder may import from itself, from the folders in its row, and from all that those may. */
const MAY_IMPORT = {
  art: [],
  locales: [],
  "release.js": [],
  game: ["locales", "release.js"],
  engine: ["game"],
  reading: ["game"],
  storage: ["game"],
  pages: ["storage"],
  ui: ["art", "game"],
  table: ["storage", "ui"],
  app: ["engine", "table"],
  "main.js": ["app"],
  "service-worker.js": [],
  "screens/shared": ["app"],
  "screens/coach": ["screens/shared"],
  "screens/dialogs": ["screens/shared"],
  "screens/editor": ["screens/shared", "reading"],
  "screens/lesson": ["screens/coach"],
  "screens/puzzles": ["screens/coach", "screens/dialogs"],
  "screens/today": ["screens/puzzles"],
};

const folderOf = (name) => /^(screens\/)?[^/]+/.exec(name)[0];
const mayImport = (from, to) =>
  from === to || (MAY_IMPORT[from] ?? []).some((next) => mayImport(next, to));

function* importsOf(name) {
  const code = readFileSync(join(WEB, name), "utf8");
  const { program, module } = parseSync(name, code);
  for (const { source } of program.body) if (source) yield { path: source.value, isLater: false };
  for (const { moduleRequest } of module.dynamicImports) {
    yield { path: code.slice(moduleRequest.start + 1, moduleRequest.end - 1), isLater: true };
  }
}

for (const name of filesIn(WEB).filter((each) => each.endsWith(".js"))) {
  const from = folderOf(name);
  for (const { path, isLater } of importsOf(name)) {
    // Data, styles and packages belong to no row.
    if (!/^\..*\.js$/.test(path)) continue;
    const to = folderOf(posix.join(posix.dirname(name), path));
    const opensAScreen = isLater && from === "app" && to.startsWith("screens/");
    if (opensAScreen || mayImport(from, to)) continue;
    console.error(
      `web/${name} imports ${path}, which scripts/page/check-imports.js does not allow.`,
    );
    process.exitCode = 1;
  }
}
