import { button, make, message } from "../../widgets/js/dom.js";
import { newId, newWork } from "../../widgets/js/work.js";
import { downloadEntry } from "./saving/backup.js";
import { LONGEST_TO_SEND, writeLink } from "./links.js";
import { SITE, address } from "./site.js";
/** @import { Host } from "../../widgets/js/host.js" */
/** @import { Entry } from "./saving/shelf.js" */

// A link longer than this is worth a question to Python, which leaves the defaults out of a state.
const WORTH_TRIMMING = 600;
// Its code is 117 squares across. A finer one defeats a phone across a table.
const LONGEST_IN_A_CODE = 1273;
const QUIET_ZONE = 4;
const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

let failedLoads = 0;

/** @param {Host} host */
export async function shortestLink(host) {
  await host.idle();
  const { config, position } = host;
  const rulings = config.fixed ? {} : Object.fromEntries(JSON.parse(host.fingerprint(position.rulings)));
  const whole = await writeLink(config.id, { state: position.state, rulings });
  const state = whole.length > WORTH_TRIMMING && (await host.consult("host:brief"))?.state;
  return state ? writeLink(config.id, { state, rulings }) : whole;
}

/**
 * Copy a link to a widget's position or, if it is too long to send, offer it as a file.
 * @param {Host} host
 * @param {Entry} [entry] The entry that it has open.
 */
export async function share(host, entry) {
  const made = shortestLink(host);
  // Safari allows copying only during the tap, so the clipboard is handed a promise.
  const text = made.then((link) =>
    link.length > LONGEST_TO_SEND ? Promise.reject() : new Blob([link], { type: "text/plain" }),
  );
  text.catch(() => {});
  const copy = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const copied = copy().then(() => true, () => false);
  const link = await made;
  let said;
  if (link.length > LONGEST_TO_SEND) {
    const { list, form } = host.config;
    const filing = { id: newId(), list, form, name: entry?.name ?? "", label: host.frame.label };
    const sent = { ...newWork(host.position), ...filing, changed: Date.now(), deleted: false };
    const limit = LONGEST_TO_SEND.toLocaleString("en");
    const why = `This link is too long to send: it has ${link.length.toLocaleString("en")} characters, and chat apps cut at ${limit}.`;
    said = list ? message(`${why} Send it as a file.`, { "Download the file": () => downloadEntry(sent) }) : message(why);
  } else {
    said = message((await copied) ? "Link copied." : "Copy this link:", { "QR code": () => showCode(host.root, link) });
  }
  said.append(make("input", { value: link, readOnly: true, ariaLabel: "The link" }));
  host.notices.say(said);
}

/**
 * @param {string} link
 * @returns {Promise<{svg?: string, said: string}>} The code, or why there is none.
 */
async function drawCode(link) {
  if (!location.protocol.startsWith("http") || THIS_COMPUTER.test(location.hostname)) {
    return { said: "This copy of the book is on this device alone, so a phone could not open its links. Open the published book, and the code is here." };
  }
  if (link.length > LONGEST_IN_A_CODE) return { said: "This position's link is too long for a code that a phone can scan. Send it with Copy link." };
  // A browser remembers an import that failed, so another try needs another address.
  const uqr = await import(`${address(SITE.libraries.uqr)}#${failedLoads}`).catch(() => void failedLoads++);
  if (!uqr) return { said: "The QR code could not be loaded. Check the connection, and try again." };
  return { svg: uqr.renderSVG(link, { border: QUIET_ZONE }), said: "Scan it to open this position on your phone." };
}

/**
 * Cover the screen with a link's QR code, until a tap or Escape.
 * @param {HTMLElement} root The widget, which may be all that the screen shows.
 * @param {string} link
 */
export async function showCode(root, link) {
  const { svg, said } = await drawCode(link);
  const code = svg ? make("div", { role: "img", ariaLabel: "The code to scan", innerHTML: svg }) : "";
  const dialog = make("dialog", { className: "rb-qr", ariaLabel: "QR code" }, code, make("p", {}, make("span", {}, said), button("Close", null)));
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = (event) => event.stopPropagation();
  root.querySelector(".rb-qr")?.remove();
  root.append(dialog);
  dialog.showModal();
}
