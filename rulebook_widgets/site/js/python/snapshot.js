// Python's memory as it was once it had started, kept in the browser so that the next page need not
// start it again. It holds nothing of the reader's. A site's `store` has one snapshot at most.

// A snapshot is kept only where it would take a small part of the room that is left.
const ROOM_TO_SPARE = 10;

/** @param {BufferSource} memory */
async function digestOf(memory) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
}

/** @param {{store: string, key: string}} place */
export async function readSnapshot({ store, key }) {
  const found = await caches.match(key, { cacheName: store });
  if (!found) return undefined;
  const memory = await found.arrayBuffer();
  // Damaged memory can crash the tab, and would do so on every visit.
  return (await digestOf(memory)) === found.headers.get("digest") ? memory : undefined;
}

/**
 * @param {{store: string, key: string}} place
 * @param {() => Uint8Array<ArrayBuffer>} take Called at once, before Python does anything else.
 */
export async function replaceSnapshot({ store, key }, take) {
  const memory = take();
  await caches.delete(store);
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < memory.length * ROOM_TO_SPARE) return;
  const headers = { digest: await digestOf(memory) };
  await (await caches.open(store)).put(key, new Response(memory, { headers }));
}
