import { editionCache, fileAddress, saveEdition, unsavedFiles } from "./edition.js";

// The service worker. The build writes EDITION above this text: its name, and each file's hash.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = editionCache(SCOPE, EDITION.name);

/**
 * Pages come from this edition alone. Our other files are named for their content, so a page that
 * was opened before an update still finds its own scripts and rules in the older cache.
 * @param {Request} request
 */
async function answer(request) {
  const url = new URL(request.url);
  const asked = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const path = fileAddress(SCOPE, decodeURIComponent(asked.slice(SCOPE.length)));
  // Some hosts show a page's address without its ending.
  for (const file of [path, `${path}.html`]) {
    const own = await caches.match(file, { cacheName: CACHE });
    if (own) return own;
  }
  // A folder's page has relative links, so its address needs the slash.
  if (await caches.match(`${path}/index.html`, { cacheName: CACHE })) return Response.redirect(`${path}/${url.search}`);
  return (request.mode !== "navigate" && (await caches.match(path))) || fetch(request);
}

/**
 * Drop the older editions, once the only open page is one of this edition's.
 * @param {string} script The script that the page runs.
 */
async function tidy(script) {
  const { installing, waiting } = worker.registration;
  const current = EDITION.files.some((file) => SCOPE + file.path === script);
  if (!current || installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  // Caches are listed oldest first. A later one is the next edition, part saved.
  const editions = (await caches.keys()).filter((name) => name.startsWith(editionCache(SCOPE)));
  const older = editions.slice(0, Math.max(0, editions.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Tell a page whether all of this edition is still saved. A browser may clear it at any time.
 * @param {ExtendableMessageEvent} event
 */
async function reply({ data, ports }) {
  ports[0]?.postMessage((await unsavedFiles(SCOPE, EDITION)).length === 0);
  await tidy(data.script);
}

worker.addEventListener("install", (event) => event.waitUntil(saveEdition(SCOPE, EDITION).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(reply(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // A request with a hash is a page saving an edition, which may be newer than this one.
  if (request.method === "GET" && request.url.startsWith(SCOPE) && !request.integrity) event.respondWith(answer(request));
});
