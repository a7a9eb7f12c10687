/** How the page's scripts and styles are bundled. `make page` runs it: see scripts/page/build.js. */

import { resolve } from "node:path";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./scripts/page/browsers.js";

const WEB = resolve(import.meta.dirname, "web");

const target = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace("safari_", "") + version,
);

/** Vite's own helper never repeats a request that has failed, so the page brings another. */
const ownPreloader = {
  name: "own-preloader",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () =>
      `export { preload as __vitePreload } from ${JSON.stringify(`${WEB}/app/preload.js`)};`,
  },
};

export default defineConfig({
  root: WEB,
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [ownPreloader],
  css: { transformer: "lightningcss" },
  worker: { rolldownOptions: { output: { entryFileNames: "engine/[name].js" } } },
  build: {
    target,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // A page holds its style sheet, so that sheet can name no file by a relative address.
    assetsInlineLimit: (file) => /art\/(scorpion|back)\.svg$/.test(file),
    rolldownOptions: {
      input: { main: "main.js", fonts: "style/fonts.css", pictures: "style/pictures.css" },
      // No name has a hash, since the whole folder is named by one. Scripts lie at its top.
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ originalFileNames: [source = ""] }) =>
          /^\w.*\.(svg|png|json)$/.test(source) ? source : "[name][extname]",
      },
    },
  },
});
