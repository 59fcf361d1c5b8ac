"use strict";

/** The exact odds of the action under the pointer or the focus, or else of the one that the scene suggests. */
const oddsPanel = {
  /** Long enough that a held key or a dragged slider does not wait for odds that nobody reads. */
  DELAY: 90,
  timer: 0,
  shown: "",

  refresh(sitting) {
    clearTimeout(this.timer);
    byId("odds").ariaBusy = "true";
    this.timer = setTimeout(() => {
      const isShown = sitting.frame.status === "ongoing"
        && sitting.scene.oddsCommands.some((command) => this.show(sitting, command));
      if (!isShown) this.tell("", [el("p", { className: "quiet" }, sitting.scene.oddsHint)]);
      byId("odds").ariaBusy = "false";
    }, this.DELAY);
  },

  preview(sitting, command) {
    if (command !== this.shown) this.show(sitting, command);
  },

  /** Tells whether the command had any odds to show. */
  show(sitting, command) {
    const { questions = [], refused } = JSON.parse(sitting.table.odds(command));
    if (refused === "too-many-branches") {
      this.tell(command, [el("p", { className: "quiet" }, "Too many branches to work out here. Try examples/run odds.")]);
      return true;
    }
    if (questions.length > 0) this.tell(command, questions.map((question) => this.table(question)));
    return questions.length > 0;
  },

  tell(command, children) {
    this.shown = command;
    byId("odds-of").textContent = command;
    byId("odds").replaceChildren(...children);
  },

  table({ title, answers }) {
    return el("table", {}, el("caption", {}, title), answers.map(({ label, fraction, millionths }) =>
      el("tr", {},
        el("th", { scope: "row" }, label),
        el("td", {}, bar(millionths / 1e6)),
        el("td", { className: "number" }, this.percent(millionths)),
        el("td", { className: "number fraction" }, fraction))));
  },

  /** Rounding must not show a chance as a certainty, nor as none. */
  percent(millionths) {
    if (millionths < 1000) return "<0.1%";
    return millionths > 999_000 && millionths < 1e6 ? ">99.9%" : `${(millionths / 1e4).toFixed(1)}%`;
  },
};
