"use strict";

/**
 * The odds of the action under the pointer or the focus, or else of the one that the scene suggests. What cannot be counted
 * at once is shown as an estimate, until the counter has done better.
 */
const oddsPanel = {
  /** Long enough that a held key or a dragged slider does not wait for odds that nobody reads. */
  DELAY: 90,
  /** Fewer would mislead. */
  LEAST_TRIALS: 50,
  counter: new Counter(),
  timer: 0,
  asked: "",

  refresh(sitting) {
    clearTimeout(this.timer);
    this.counter.forget();
    this.asked = "";
    byId("odds").ariaBusy = "true";
    this.timer = setTimeout(() => {
      const isShown = sitting.frame.status === "ongoing"
        && sitting.scene.oddsCommands.some((command) => this.show(sitting, command));
      if (!isShown) this.tell("", [], sitting.frame.status === "ongoing" ? sitting.scene.oddsHint : "The game is over.");
    }, this.DELAY);
  },

  preview(sitting, command) {
    if (command !== this.asked && this.show(sitting, command)) clearTimeout(this.timer);
    this.asked = command;
  },

  /** Tells whether the command had any odds to show. */
  show(sitting, command) {
    const { questions = [], refused, reason } = JSON.parse(sitting.table.odds(command));
    if (questions.length === 0 && refused !== "no-redeal") return false;
    this.counter.forget();
    this.asked = command;
    this.tell(command, questions, reason);
    if (questions[0]?.trials > 0 && sitting.isWatching) this.tell(command, questions, "Stop the bot for a longer count.");
    else if (questions[0]?.trials > 0) this.countAgain(sitting, command, questions);
    return true;
  },

  async countAgain({ game, setup, table }, command, estimate) {
    this.tell(command, estimate, "Counting…");
    byId("odds").ariaBusy = "true";
    const { questions = estimate, failure } = await this.counter.ask({ game, setup, commands: table.commands(), command });
    const isTooDear = questions[0].trials > 0 && questions[0].trials < this.LEAST_TRIALS;
    this.tell(command, questions, failure ?? (isTooDear ? "There is too much here to count." : ""));
  },

  tell(command, questions, note = "") {
    const trials = questions[0]?.trials ?? 0;
    const tables = trials > 0 && trials < this.LEAST_TRIALS ? [] : questions.map((question) => this.table(question));
    const words = [trials >= this.LEAST_TRIALS && `An estimate, from ${trials.toLocaleString("en")} trials.`, note].filter(Boolean).join(" ");
    byId("odds-title").textContent = trials > 0 ? "Rough odds" : "Exact odds";
    byId("odds-of").textContent = command;
    byId("odds").replaceChildren(el("p", { className: "quiet" }, words), ...tables);
    byId("odds").ariaBusy = "false";
  },

  table({ title, answers, trials }) {
    const isWordy = answers.some(({ label }) => label.length > 16);
    return el("table", { className: isWordy ? "wordy" : "" }, el("caption", {}, title), answers.map(({ label, fraction, millionths }) =>
      el("tr", {},
        el("th", { scope: "row" }, label),
        el("td", {}, bar(millionths / 1e6)),
        el("td", { className: "number" }, trials > 0 ? roughPercent(millionths) : percent(millionths)),
        fractionCell(trials > 0 ? "" : fraction))));
  },
};
