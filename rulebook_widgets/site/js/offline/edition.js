/** @typedef {{name: string, files: {path: string, integrity: string, size: number}[]}} Edition */

const FILES_AT_ONCE = 4;

/**
 * @param {string} scope The address of the site's root.
 * @returns {string} The cache of an edition or, with no name, how each such cache's name starts.
 */
export const editionCache = (scope, name = "") => `rulebook ${scope} ${name}`;

/**
 * A file's key in a cache. Links may spell a name such as `q&a.html` in several ways.
 * @param {string} scope
 * @param {string} path
 */
export const fileAddress = (scope, path) => scope + path.split("/").map(encodeURIComponent).join("/");

/**
 * @param {string} scope
 * @param {Edition} edition
 * @returns {Promise<Edition["files"]>} Those of its files that are not saved.
 */
export async function unsavedFiles(scope, { name, files }) {
  const cacheName = editionCache(scope, name);
  const saved = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  const addresses = new Set(saved.map(({ url }) => url));
  return files.filter(({ path }) => !addresses.has(fileAddress(scope, path)));
}

/**
 * Save every file, checked against its hash. If the signal fails or the page is left, the next call
 * goes on from there. If the device is full, the room is given back, since saved work needs it more.
 * @param {string} scope
 * @param {Edition} edition
 * @param {(share: number) => void} [progress]
 */
export async function saveEdition(scope, edition, progress) {
  const waiting = await unsavedFiles(scope, edition);
  const cache = await caches.open(editionCache(scope, edition.name));
  const total = waiting.reduce((sum, file) => sum + file.size, 0);
  let saved = 0;

  async function saveSome() {
    for (let file; (file = waiting.pop()); ) {
      const url = fileAddress(scope, file.path);
      // Files under python/ are named for their content, so an older edition's copy is the same.
      const known = file.path.startsWith("_static/python/") && (await caches.match(url));
      const response = known || (await fetch(url, { cache: "no-cache", integrity: file.integrity }));
      // A fresh Response forgets any redirect, which a page may not be answered with.
      const headers = { "content-type": response.headers.get("content-type") ?? "" };
      await cache.put(url, new Response(await response.blob(), { headers }));
      progress?.((saved += file.size) / total);
    }
  }

  const results = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, saveSome));
  const faults = results.filter((result) => result.status === "rejected");
  if (faults.some(({ reason }) => reason.name === "QuotaExceededError")) await caches.delete(editionCache(scope, edition.name));
  if (faults.length) throw new Error("The edition could not be saved whole.");
}
