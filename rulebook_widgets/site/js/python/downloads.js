// The worker's downloads. Each is named for its content, so a stored copy needs no checking.

/**
 * Fetch a file, telling the page as it arrives that the download is alive. The type is set here,
 * since `WebAssembly` turns down a file that a server has mislabelled.
 * @template T
 * @param {string} url
 * @param {boolean} afresh Whether to pass over the browser's copy, after a start that failed.
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export async function download(url, afresh, read) {
  const name = url.split("/").at(-1);
  const get = (/** @type {RequestCache} */ cache) => fetch(url, { cache }).catch(() => undefined);
  let response = await get(afresh ? "no-cache" : "force-cache");
  // The browser's copy may be a refusal from before the file was published.
  if (response?.ok === false && !afresh) response = await get("no-cache");
  if (!response?.ok || !response.body) throw new Error(`${name} could not be downloaded`);
  const watched = new TransformStream({
    transform(chunk, stream) {
      postMessage({});
      stream.enqueue(chunk);
    },
  });
  const headers = { "content-type": url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return read(new Response(response.body.pipeThrough(watched), { headers })).catch(() => {
    throw new Error(`${name} arrived cut short or damaged`);
  });
}

/** @param {Response} response */
export function gunzip(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Response} response One of the site's archives: a zip with nothing compressed, gzipped as a whole.
 * @returns {Promise<Map<string, Uint8Array>>} Its files, by name.
 */
export async function unzip(response) {
  const buffer = await gunzip(response);
  const [zip, files, text] = [new DataView(buffer), new Map(), new TextDecoder()];
  for (let at = 0; zip.getUint32(at, true) === 0x04034b50; ) {
    const [size, nameSize, extra] = [zip.getUint32(at + 18, true), zip.getUint16(at + 26, true), zip.getUint16(at + 28, true)];
    const start = at + 30 + nameSize + extra;
    files.set(text.decode(new Uint8Array(buffer, at + 30, nameSize)), new Uint8Array(buffer, start, size));
    at = start + size;
  }
  return files;
}
