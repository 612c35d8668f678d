import { all, button, make } from "../../../widgets/js/dom.js";
import { press } from "../../../widgets/js/keys.js";

/** @typedef {{id: string, section: HTMLElement, widget?: HTMLElement}} Slide A section's words, and one of its widgets if it has any. */

/** What is open over a slide: a QR code, a rule or a definition. */
export const overlay = () => document.querySelector("dialog[open], :popover-open");

export function closeOverlay() {
  const open = overlay();
  if (open instanceof HTMLDialogElement && open.open) open.close();
  else if (open instanceof HTMLElement) open.hidePopover();
  return Boolean(open);
}

/**
 * @param {Slide | undefined} slide
 * @param {string} tool One of its widget's tools.
 */
function useTool(slide, tool) {
  slide?.widget?.dispatchEvent(new CustomEvent("rb-use", { detail: tool }));
}

/** Shows a lesson's slides one at a time, over a bar of controls. The address holds its place. */
export class Presenter {
  /** @type {Slide | undefined} */
  slide;
  /** @type {Node[]} What the slide's section held before it was shown. */
  asWritten = [];

  /**
   * @param {Slide[]} slides
   * @param {HTMLElement} opener The button that starts it.
   */
  constructor(slides, opener) {
    this.slides = slides;
    this.opener = opener;
    this.back = button("Back", () => this.go(-1), { className: "rb-button is-back" });
    this.forward = button("", () => this.go(1), { className: "rb-button is-forward" });
    const titles = slides.map(({ section }, at) => new Option(`${at + 1}/${slides.length} · ${section.querySelector("h2")?.textContent}`));
    this.list = make("select", { ariaLabel: "Section", onchange: () => this.show(slides[this.list.selectedIndex]) }, ...titles);
    this.answer = button("Answer", () => this.turnAnswer());
    this.script = button("Script", () => this.turnScript());
    this.code = button("QR code", () => useTool(this.slide, "qr"), { className: "rb-button is-code" });
    this.fill = button("Full screen", () => this.fillScreen(), { className: "rb-button is-fill" });
    const controls = [this.back, this.forward, this.list, this.answer, this.script, this.code, this.fill, button("Leave", () => this.leave())];
    this.bar = make("nav", { className: "presenter", ariaLabel: "Presenting" }, ...controls);
    this.turnScript(false);
    this.changes = new MutationObserver(() => this.refresh());
    this.sizes = new ResizeObserver(() => this.measure());
    // In full screen the browser keeps Escape for itself, so this is where it is heard.
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && !closeOverlay()) this.leave();
      this.refresh();
    });
  }

  /** Begin a showing, with nothing left over from the last. */
  start() {
    for (const fold of all(document, "main details")) fold.removeAttribute("open");
    for (const slide of this.slides) useTool(slide, "afresh");
    this.turnScript(false);
    this.show(this.slides[0]);
    this.fillScreen();
  }

  /** @param {Slide} slide Its words are gathered into one box, and its widget fills the rest of the screen. */
  show(slide) {
    const { section, widget } = slide;
    this.putAway();
    this.slide = slide;
    this.asWritten = [...section.childNodes];
    if (!this.bar.isConnected) document.querySelector("main")?.append(this.bar);
    document.documentElement.classList.add("is-presenting");
    const words = [...section.children].filter((child) => !child.matches("[data-widget], :has([data-widget]:not(details *))"));
    section.prepend(make("div", { className: "cues", tabIndex: 0 }, ...words));
    section.classList.add("is-presented");
    widget?.classList.add("is-full");
    all(section, ".is-full > .rb-stage, .cues").at(-1)?.focus({ preventScroll: true });
    this.changes.observe(section, { subtree: true, childList: true, attributeFilter: ["aria-disabled", "data-moved", "open"] });
    for (const box of section.querySelectorAll(".cues, .is-full")) this.sizes.observe(box);
    history.replaceState(null, "", `?${new URLSearchParams({ present: slide.id })}`);
    this.refresh();
  }

  leave() {
    const { slide } = this;
    if (!slide) return;
    this.putAway();
    this.bar.remove();
    document.documentElement.classList.remove("is-presenting");
    history.replaceState(null, "", location.pathname);
    const comeBack = () => slide.section.scrollIntoView({ behavior: "instant" });
    if (document.fullscreenElement) document.exitFullscreen().then(comeBack, comeBack);
    else comeBack();
    this.opener.focus({ preventScroll: true });
  }

  putAway() {
    closeOverlay();
    this.changes.disconnect();
    this.sizes.disconnect();
    this.slide?.widget?.classList.remove("is-full");
    this.slide?.section.classList.remove("is-presented");
    this.slide?.section.replaceChildren(...this.asWritten);
    this.slide = undefined;
  }

  /** An iPhone has no such call, and there the styles alone fill the window. */
  fillScreen() {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** @param {number} way 1 for the next slide, and -1 for the one before. */
  beside(way) {
    return this.slide && this.slides[this.slides.indexOf(this.slide) + way];
  }

  /** @param {number} way Gives a walkthrough's own Next or Back, while it has one to press. Back stops where it opened. */
  stepper(way) {
    const control = way > 0 ? ".rb-walk [data-action=next]" : "[data-moved] .rb-walk [data-action=back]";
    return this.slide?.widget?.querySelector(`${control}:not([aria-disabled=true])`);
  }

  /**
   * Step the slide's walkthrough or, at its end, change the slide. A game is never stepped.
   * @param {number} way
   * @param {boolean} [skip] Whether to change the slide at once.
   */
  go(way, skip = false) {
    const [control, next] = [!skip && this.stepper(way), this.beside(way)];
    if (control) press(control);
    else if (next) this.show(next);
    this.slide?.widget?.scrollTo(0, 0);
  }

  /** Open the next answer or, if all are open, close them. */
  turnAnswer() {
    const answers = all(document, ".is-presented details.answer");
    const closed = answers.find((answer) => !answer.hasAttribute("open"));
    for (const answer of closed ? [closed] : answers) answer.toggleAttribute("open");
    closed?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} [on] Whether to show the teacher's script, directions and hints. */
  turnScript(on) {
    this.script.ariaPressed = String(document.documentElement.classList.toggle("shows-script", on));
  }

  /** Each button says what it will do. */
  refresh() {
    const { slide } = this;
    if (!slide) return;
    this.forward.textContent = this.stepper(1) ? "Next step" : this.beside(1) ? "Next section" : "The end";
    this.back.ariaDisabled = String(!this.stepper(-1) && !this.beside(-1));
    this.forward.ariaDisabled = String(!this.stepper(1) && !this.beside(1));
    this.list.selectedIndex = this.slides.indexOf(slide);
    this.answer.ariaDisabled = String(!slide.section.querySelector(".answer"));
    this.answer.ariaPressed = String(Boolean(slide.section.querySelector(".answer[open]")));
    this.code.ariaDisabled = String(!slide.widget);
    this.fill.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  }

  /** The words stand over the widget's panel, so each is told the other's size. */
  measure() {
    const { section, widget } = this.slide ?? {};
    section?.style.setProperty("--cues", `${section.querySelector(".cues")?.getBoundingClientRect().height}px`);
    if (widget) section?.style.setProperty("--board-side", getComputedStyle(widget).paddingLeft);
  }
}
