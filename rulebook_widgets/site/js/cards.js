import { all, closest, make, part } from "../../widgets/js/dom.js";
import { markChoices } from "./rulings/choices.js";

/** @type {Map<string, Document>} The pages that rules have been read from. */
const rulePages = new Map([[location.pathname, document]]);
/** @type {HTMLAnchorElement | undefined} The rule id that was tapped last. */
let wantedCite;

/**
 * A rule or an erratum as its own page states it, fit to stand in this one.
 * @param {HTMLAnchorElement} cite
 */
async function citedRule({ href, pathname, hash }) {
  const page = rulePages.get(pathname) ?? new DOMParser().parseFromString(await (await fetch(href)).text(), "text/html");
  const rule = document.importNode(part(page, `[data-home="${hash.slice(1)}"]`), true);
  rulePages.set(pathname, page);
  for (const name of ["id", "data-home"]) rule.removeAttribute(name);
  for (const term of all(rule, ".term")) term.replaceWith(...term.childNodes);
  for (const link of all(rule, "[href]")) link.setAttribute("href", new URL(link.getAttribute("href") ?? "", href).href);
  return rule;
}

/**
 * Open a rule in a card. Where its page cannot be read, as from a folder on disk, go there.
 * @param {HTMLAnchorElement} cite
 * @param {HTMLElement} card
 */
async function openRule(cite, card) {
  wantedCite = cite;
  cite.ariaBusy = "true";
  const rule = await citedRule(cite).catch(() => undefined);
  cite.ariaBusy = null;
  if (wantedCite !== cite) return;
  if (!rule) return location.assign(cite.href);
  const onward = make("a", { href: cite.href, className: "onward" }, "See it among the other rules");
  part(card, "div").replaceChildren(rule, onward);
  // All that is outside a full screen is out of reach.
  const holder = document.fullscreenElement?.closest("body *") ?? document.body;
  if (card.parentElement !== holder) holder.append(card);
  markChoices();
  card.togglePopover(true);
  card.scrollTop = 0;
  card.focus({ preventScroll: true });
}

/** A rule id opens its rule in place, and any other link closes the pop-up that it is in. */
export function startCards() {
  const card = part(document, "#rule-card");
  addEventListener("click", (event) => {
    const link = closest(event.target, "a[href]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches(".rb-cite")) {
      event.preventDefault();
      openRule(link, card);
    } else closest(link, ":popover-open")?.hidePopover();
  });
}
