/** Two more forms of the page's scripts, which tests/support/sites.py serves. Neither is released. */

import { relative } from "node:path";
import { bundle, filesIn, WEB } from "./bundle.js";

const EXPORTED = /^export (?:const|class|(?:async )?function) (\w+)/gm;

/** Each module ends by letting `window.standIns` replace the functions that it exports. */
const replaceableExports = {
  name: "replaceable-exports",
  transform(code, id) {
    const names = [...code.matchAll(EXPORTED)].map(([, name]) => name);
    if (!id.startsWith(WEB) || !id.endsWith(".js") || names.length === 0) return null;
    return `${code.replace(/^export const /gm, "export let ")}
      for (const [module, change] of globalThis.standIns ?? []) {
        if (module === ${JSON.stringify(relative(WEB, id))})
          ({ ${names} } = { ${names}, ...change({ ${names} }) });
      }`;
  },
};

export async function buildForTests() {
  const build = { minify: false };
  const modules = filesIn(WEB).filter((name) => /^(?!pages\/).*\/(?!worker).*\.js$/.test(name));
  const forms = {
    "stand-ins": await bundle({ build, plugins: [replaceableExports] }),
    modules: await bundle({
      build,
      input: modules,
      preserveEntrySignatures: "strict",
      output: { preserveModules: true, preserveModulesRoot: WEB },
    }),
  };
  return new Map(
    Object.entries(forms).flatMap(([form, files]) =>
      [...files].map(([name, content]) => [`${form}/${name}`, content]),
    ),
  );
}
