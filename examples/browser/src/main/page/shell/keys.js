"use strict";

/** Sends each key to the game or to the control that has the focus, and shows which. */
const keyRouter = {
  SHORTCUTS: { u: (sitting) => sitting.nudge(-1), r: (sitting) => sitting.nudge(1), b: (sitting) => sitting.watch(!sitting.isWatching) },
  SCROLLING: /^(Arrow|Page|Home$|End$)/,
  /** Whoever works a control by the keyboard keeps their place in the page. */
  isByKeyboard: false,

  listen(current) {
    addEventListener("keydown", (event) => this.keyDown(event, current()));
    addEventListener("keyup", (event) => current().scene.keyUp?.(event));
    addEventListener("pointerdown", () => (this.isByKeyboard = false));
    addEventListener("change", ({ target }) => target.matches("select, [type=range], [type=checkbox]") && this.afterChoice(target));
    addEventListener("click", ({ target, detail }) => detail > 0 && target.closest("button, #slider") && this.afterChoice(target));
    addEventListener("close", () => this.afterChoice(document.body), true);
    addEventListener("focusout", () => this.showHolder(null));
    addEventListener("focusin", ({ target }) => {
      const holder = target.closest("input, select, textarea, #log");
      if (holder && holder.id !== "pace") current().scene.pause?.();
      this.showHolder(target.closest("dialog") ? null : holder);
    });
  },

  afterChoice(target) {
    if (!this.isByKeyboard && !target.closest("dialog") && !document.querySelector("dialog[open]")) this.giveBack();
  },

  giveBack() {
    byId("more")?.removeAttribute("open");
    byId("stage").focus({ preventScroll: true });
  },

  showHolder(holder) {
    const name = holder && (holder.ariaLabel ?? setupForm.label(holder.name));
    const keys = holder?.matches("#slider, #log") ? "arrow keys" : "keys";
    byId("keys").textContent = holder ? `The ${keys} go to “${name}”. Esc gives them back to the game.` : "";
  },

  /** A control takes only the keys that it has a use for. */
  isForControl({ target, key }) {
    if (target.matches("#slider, #log")) return this.SCROLLING.test(key);
    if (target.matches("input, select, textarea")) return true;
    return (key === " " || key === "Enter") && target.closest("button, a, summary") !== null;
  },

  keyDown(event, sitting) {
    const { target, key } = event;
    if (event.altKey || event.metaKey) return;
    if (key === "Tab" || this.isForControl(event)) this.isByKeyboard = true;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Escape" && (event.repeat || target.closest("input, select, textarea, #log, #more"))) return this.giveBack();
    if (this.isForControl(event) || sitting.isOpening) return;
    const shortcut = key.length === 1 && this.SHORTCUTS[key.toLowerCase()];
    if (sitting.scene.keyDown?.(event)) return event.preventDefault();
    if (event.ctrlKey) return;
    if (shortcut) shortcut(sitting);
    if (shortcut || sitting.press(key)) event.preventDefault();
  },
};
