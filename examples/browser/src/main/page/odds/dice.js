"use strict";

/** The dice calculator: a dialog that gives the exact odds of an expression as it is typed. */
const diceDialog = {
  EXAMPLES: ["3d6+2", "4d6kh3", "2d20kl1", "1d8+2d6-1", "6d10>=7", "3d6!2", "4dF"],
  /** The page itself counts up to so many dice and totals. A worker takes more, up to what anyone would scroll through. */
  QUICK_DICE: 12,
  QUICK_TOTALS: 101,
  MOST_TOTALS: 2000,
  counter: new Counter(),

  build() {
    this.input = el("input", { id: "dice-text", value: this.EXAMPLES[1], spellcheck: false, autocomplete: "off", autocapitalize: "none", oninput: () => this.count() });
    this.summary = el("p", { id: "dice-summary", role: "status" });
    this.totals = el("div", { id: "dice-totals", className: "odds", tabIndex: 0, role: "group", ariaLabel: "The totals" });
    const example = (text) => el("button", { onclick: () => this.count(this.input.value = text) }, text);
    this.root = el("dialog", { id: "dice-dialog", ariaLabel: "Dice calculator", onclose: () => this.counter.forget() },
      el("h2", {}, "Dice calculator"),
      el("div", { className: "row" }, el("label", {}, "Dice ", this.input), el("button", { onclick: () => this.root.close() }, "Close")),
      el("div", { className: "row examples" }, this.EXAMPLES.map(example)),
      this.summary,
      this.totals);
    document.body.append(this.root);
    byId("odds-panel").prepend(el("button", { id: "dice", onclick: () => this.open() }, "Dice…"));
  },

  open() {
    sitting.rest();
    this.root.showModal();
    this.input.select();
    this.count();
  },

  async count() {
    const dice = this.input.value;
    this.counter.forget();
    const quick = JSON.parse(DiceCalculator.count(dice, 0));
    if (quick.refused) return this.show(quick);
    const thrown = [...quick.dice.matchAll(/(\d+)d/g)].reduce((sum, [, count]) => sum + Number(count), 0);
    if (thrown <= this.QUICK_DICE && quick.max - quick.min < this.QUICK_TOTALS) return this.show(JSON.parse(DiceCalculator.count(dice, this.QUICK_TOTALS)));
    if (quick.max - quick.min >= this.MOST_TOTALS) return this.show(quick, `That is too many totals to list: the most is ${this.MOST_TOTALS}.`);
    this.show(quick, "Counting…");
    this.totals.ariaBusy = "true";
    const { failure, ...counted } = await this.counter.ask({ dice, mostTotals: this.MOST_TOTALS });
    return this.show({ ...quick, ...counted }, failure);
  },

  show({ refused, dice, min, max, mean, totals }, note = "") {
    const average = mean === undefined ? "" : `, and ${Number(Number(mean).toFixed(3))} on average`;
    this.input.ariaInvalid = String(Boolean(refused));
    this.summary.className = refused ? "problem" : "";
    this.summary.textContent = refused ?? `${dice.replace(/\+0$/, "")} gives ${min} to ${max}${average}. ${note}`;
    this.totals.replaceChildren(totals ? this.table(totals) : "");
    this.totals.ariaBusy = "false";
  },

  table(totals) {
    const tallest = Math.max(1, ...totals.map(({ millionths }) => millionths));
    const heads = [["Total", ""], ["", ""], ["Chance", "number"], ["At least", "number"], ["Exactly", "number fraction"]];
    return el("table", {},
      el("tr", {}, heads.map(([text, className]) => el(text ? "th" : "td", { scope: "col", className }, text))),
      totals.map(({ label, fraction, millionths, atLeast }) => el("tr", {},
        el("th", { scope: "row" }, label),
        el("td", {}, bar(millionths / tallest)),
        el("td", { className: "number" }, percent(millionths)),
        el("td", { className: "number" }, percent(atLeast)),
        fractionCell(fraction))));
  },
};

diceDialog.build();
