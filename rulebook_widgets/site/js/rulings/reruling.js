import { make, message } from "../../../widgets/js/dom.js";
/** @import { Host } from "../../../widgets/js/host.js" */
/** @import { Rulings } from "../../../widgets/js/types.js" */

/**
 * Some switches' questions, each with its answer.
 * @param {Host} host
 * @param {Rulings} rulings
 */
export function inWords(host, rulings) {
  const lines = Object.entries(rulings).map(([name, value]) => {
    const [question, answers] = host.config.wording[name];
    return `“${question} ${answers[value]}.”`;
  });
  return lines.join(" ");
}

/**
 * Put saved work under other rulings, once the reader has seen what that would change.
 * @param {Host} host
 * @param {Rulings} changes
 * @param {() => void} [applied]
 */
export async function offerRulings(host, changes, applied) {
  await host.idle();
  const { position } = host;
  const rulings = { ...position.rulings, ...changes };
  const reply = await host.consult("host:compare", rulings);
  host.refreshTools();
  if (!reply || host.position !== position) return;
  const named = inWords(host, changes);
  const detail = make("div", { innerHTML: reply.notice });
  if (reply.refused) {
    return host.notices.say(message(`${named} This cannot be played that way, so it stays as it is. ${detail.textContent}`));
  }
  const apply = () => {
    // Another tab may have played on, and then the reader has not been told all.
    if (!host.same(host.store.read(), host.drawnFor) || !host.same(host.position, position)) {
      return void offerRulings(host, changes, applied);
    }
    host.move({ rulings });
    applied?.();
  };
  if (!reply.notice) return apply();
  const said = message(`${named} That would change what has been played:`, {
    "Change it": apply,
    "Leave it": () => host.notices.take(),
  });
  said.firstChild?.after(detail);
  host.notices.say(said);
}
