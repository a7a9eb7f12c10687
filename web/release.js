/**
 * The address of a file that `scorpion site` adds to the release's folder, and that Vite therefore
 * does not know. Every script lies at the top of that folder.
 * @param {string} name
 */
export function releaseFile(name) {
  return new URL(name, import.meta.url);
}
