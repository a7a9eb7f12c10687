/** Runs Vite, and gives the files in memory. */

import { readdirSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { build as runVite } from "vite";
import config from "../../vite.config.js";

export const WEB = config.root;
export const ROOT = dirname(WEB);

/** Every file under a folder but the hidden ones, by its relative name. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => !/(^|\/)\./.test(name))
    .sort();
}

/** The contents by name. What is given replaces the same part of vite.config.js. */
export async function bundle({ plugins = [], build = {}, output = {}, ...options } = {}) {
  const usual = config.build.rolldownOptions;
  const rolldownOptions = { ...usual, ...options, output: { ...usual.output, ...output } };
  const result = await runVite({
    ...config,
    configFile: false,
    plugins: [...config.plugins, ...plugins],
    build: { ...config.build, ...build, write: false, rolldownOptions },
  });
  return new Map(result.output.map((file) => [file.fileName, file.code ?? file.source]));
}
