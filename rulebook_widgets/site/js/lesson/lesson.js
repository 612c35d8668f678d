import { all, button, closest, make, part } from "../../../widgets/js/dom.js";
import { takingKeys } from "../../../widgets/js/keys.js";
import { Presenter, closeOverlay, overlay } from "./presenter.js";

// What a lesson adds to its page: the Present button, and the presenter's keys.

/** @type {Record<string, number | undefined>} */
const WAYS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };
// A clicker's third button sends one of the last two.
const ANSWER_KEYS = ["a", "b", "."];

/** @param {Presenter} presenter */
function listenToPresenter(presenter) {
  /** @type {Element | null} What has the focus only because it was clicked or tapped. */
  let tapped = null;

  /**
   * Text keeps its arrow keys. So does a board or a drop-down that was reached by keyboard.
   * @param {EventTarget | null} target
   */
  const keepsArrows = (target) =>
    closest(target, "input, textarea") || (target !== tapped && closest(target, "[data-roving], select"));

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the presenter's.
   */
  function take({ key, target, repeat, shiftKey }) {
    if (!presenter.slide) return false;
    const way = key.startsWith("Arrow") && keepsArrows(target) ? undefined : WAYS[key];
    if (key === "Escape") return closeOverlay() || (presenter.leave(), true);
    if (way) {
      if (closeOverlay()) return true;
      // A key that is held down stops at the end of a walkthrough.
      if (!repeat || (!shiftKey && presenter.stepper(way))) presenter.go(way, shiftKey);
      return true;
    }
    if (key === "Tab" || key.startsWith("Arrow")) tapped = null;
    if (closest(target, "input, textarea, select") || overlay()) return false;
    if (ANSWER_KEYS.includes(key.toLowerCase())) presenter.turnAnswer();
    else if (key.toLowerCase() === "s") presenter.turnScript();
    else if (key.toLowerCase() === "q") presenter.code.click();
    else return false;
    return true;
  }

  addEventListener("keydown", takingKeys(take), { capture: true });
  addEventListener("click", (event) => event.detail && (tapped = document.activeElement));
  // A link within the page leads to something that the slide covers.
  addEventListener("hashchange", () => {
    const { hash } = location;
    if (!presenter.slide) return;
    presenter.leave();
    location.replace(hash);
  });
}

function offerToPresent() {
  const slides = all(document, "main section:has(> h2):not(:has(> .unpresented))").flatMap((section) => {
    const widgets = all(section, "[data-widget]:not(details *, .rb-designer *)");
    return (widgets.length ? widgets : [undefined]).map((widget) => ({ id: (widget ?? section).id, section, widget }));
  });
  if (!slides.length) return;
  const start = button("Present", () => presenter.start(), { className: "rb-button is-primary" });
  const presenter = new Presenter(slides, start);
  const keys = "Arrow keys or a clicker go forward and back. A shows the answer, S your script, Q a QR code, and Esc leaves.";
  part(document, "main h1").after(make("div", { className: "present" }, start, make("span", {}, "One section at a time, for a projector. ", make("span", { className: "keys" }, keys))));
  listenToPresenter(presenter);
  const place = new URLSearchParams(location.search).get("present");
  if (place !== null) presenter.show(slides.find(({ id }) => id === place) ?? slides[0]);
}

if (document.querySelector("main :is(.say, .ask)")) offerToPresent();
