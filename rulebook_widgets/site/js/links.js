import { toBase64 } from "../../widgets/js/files.js";
import { isMapping } from "./saving/storage.js";
/** @import { Position } from "../../widgets/js/types.js" */

const LINK_FORMAT = 2;
/** Chat apps cut a message at this many characters. */
export const LONGEST_TO_SEND = 2000;
const LONGEST_TO_OPEN = 200_000;
const LARGEST_INFLATED = 1_000_000;

/**
 * A link to this page that opens one widget at a position.
 * @param {string} id
 * @param {Position} position
 */
export async function writeLink(id, { state, rulings }) {
  const text = new Blob([`${JSON.stringify(rulings)}\n${state}`]);
  const deflated = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const data = toBase64(new Uint8Array(deflated)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#w=${id}&v=${LINK_FORMAT}&d=${data}`;
}

/** @returns {string | undefined} The widget that the page's address is a link to. */
export function linkedWidget() {
  return location.hash.startsWith("#w=") ? (linkFields().get("w") ?? "") : undefined;
}

function linkFields() {
  return new URLSearchParams(location.hash.slice(1, LONGEST_TO_OPEN));
}

/**
 * What the page's address carries. Its state is only text here: Python checks it.
 * @returns {Promise<{problem?: string, position?: Position, entry?: string}>}
 */
export async function readLink() {
  const fields = linkFields();
  const [format, entry] = [Number(fields.get("v")), fields.get("e")];
  if (entry) return { entry };
  if (location.hash.length > LONGEST_TO_OPEN) return { problem: "This link is too long to open." };
  if (format > LINK_FORMAT) return { problem: "This link was made by a newer edition of the book. Reload to update." };
  try {
    const binary = atob((fields.get("d") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const { state, rulings } =
      format === 1 ? JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) : await inflated(bytes);
    const flat = isMapping(rulings) && Object.values(rulings).every((value) => typeof value !== "object");
    if (typeof state === "string" && flat) return { position: { state, rulings } };
  } catch {
    // Every kind of damage gets the one message below.
  }
  return { problem: "This link is cut short or damaged. Ask for it to be sent again." };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream("utf-8", { fatal: true })).getReader();
  let text = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    if ((text += chunk.value).length > LARGEST_INFLATED) throw new RangeError("No position is this large.");
  }
  const end = text.indexOf("\n");
  return { rulings: JSON.parse(text.slice(0, end)), state: text.slice(end + 1) };
}
