import { message, part } from "./dom.js";
import { Host } from "./host.js";
import { settleFields } from "./patch.js";

/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: string) => any} get
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (content: any) => void) => void} on
 * @property {(event: string, listener: (content: any) => void) => void} off
 */

const PATIENCE_MS = 3000;
const NO_KERNEL = "The kernel has not answered. It may be busy. If it has stopped or restarted, run this notebook again.";

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    el.innerHTML = model.get("_shell");
    const root = part(el, "[data-widget]");
    root.classList.add("in-lab");
    root.dataset.lmSuppressShortcuts = "true";

    const host = new Host(root, {
      ask: (request) =>
        new Promise((resolve) => {
          // Every view of a widget hears every reply, so a ticket must be unique among them.
          const ticket = Math.random();
          // A widget is not told that its kernel has gone, so it goes on waiting, but says why.
          const timer = setTimeout(() => {
            root.ariaBusy = null;
            host.notices.say(message(NO_KERNEL));
          }, PATIENCE_MS);
          model.on("msg:custom", function answered(content) {
            if (content.ticket !== ticket) return;
            model.off("msg:custom", answered);
            clearTimeout(timer);
            host.notices.take();
            resolve(content.reply);
          });
          model.send({ ticket, request });
        }),
      rule(name, value) {
        host.move({ rulings: { ...host.position.rulings, [name]: value } });
      },
    });

    /** Python changed a trait. It takes its turn behind any action that is still under way. */
    async function changed() {
      await host.idle();
      const { state, rulings, html } = model.get("_shown");
      host.store.write({ ...host.store.read(), state, rulings });
      host.show({ state, rulings }, html);
      host.refreshTools();
      settleFields(host.stage);
    }

    changed();
    model.on("change:_shown", changed);
    return () => model.off("change:_shown", changed);
  },
};
