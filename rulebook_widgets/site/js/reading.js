import { make, part } from "../../widgets/js/dom.js";
import { remember } from "./saving/storage.js";

// The page template has already applied the reader's last choice of theme and of the designer's layer.
const HTML = document.documentElement;

/** @param {boolean} [on] Whether to show the designer's layer, on this page only. With nothing, it is switched. */
function showLayer(on) {
  const shown = HTML.toggleAttribute("data-designer", on);
  part(document, "#designer").ariaPressed = String(shown);
  return shown;
}

/**
 * Show whatever hides an element, its folds and the designer's layer, and give them back, the innermost first.
 * @param {Element | null} element
 */
export function reveal(element) {
  const folds = [];
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
    folds.push(fold);
  }
  const layer = element?.closest(".rb-designer");
  if (layer) showLayer(true);
  return layer ? [...folds, element] : folds;
}

/** The switches for the theme and the designer's layer, the contents, and addresses that point at something hidden. */
export function startReading() {
  part(document, "#theme").onclick = () => {
    const dark = HTML.dataset.theme ? HTML.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    HTML.dataset.theme = dark ? "light" : "dark";
    remember("theme", HTML.dataset.theme);
  };
  showLayer(HTML.hasAttribute("data-designer"));
  part(document, "#designer").onclick = () => remember("designer", showLayer());
  const sections = document.querySelector(".sections ul");
  if (sections) document.querySelector("#contents [aria-current]")?.after(make("ul", { innerHTML: sections.innerHTML }));
  const followAddress = () => reveal(document.getElementById(location.hash.slice(1)))[0]?.scrollIntoView();
  addEventListener("hashchange", followAddress);
  followAddress();
}
