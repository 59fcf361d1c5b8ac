"use strict";

/** Any game, from its descriptor alone: its board as text, what has just happened, and the fields of the seat's view. */
class PlainScene {
  /** A longer row shows a button only once it is allowed, and is emptied whenever none is. */
  static LONGEST_ROW = 16;
  edition = 0;
  botMillis = 700;
  oddsCommands = [];
  oddsHint = "Point at an action to see how it may turn out.";

  constructor({ game }) {
    this.seat = el("b");
    this.board = el("pre", { className: "board" });
    this.latest = el("div", { className: "latest" });
    this.fields = el("dl");
    this.view = el("details", { className: "view" }, el("summary", {}, "The view"), this.fields);
    this.root = el("div", { className: "scene plain" },
      el("div", { className: "about" }, el("h3", {}, game?.title), el("span", { className: "quiet" }, game?.summary), this.seat),
      el("div", { className: "felt" }, this.board),
      this.latest,
      this.view);
  }

  reset(frame) {
    this.edition++;
    this.show(frame);
  }

  show({ view: { board, fields = [], seats = 1, scores = [] }, effects, seat }) {
    const lines = (board || fields.map(({ name, text }) => `${name}: ${text}`).join("\n")).split("\n");
    const whose = (number) => (number === seat ? "you" : `player ${number + 1}`);
    const told = effects.map(({ text }) => text).filter(Boolean);
    if (scores.length > 0) told.push(`Score: ${scores.map((score, number) => (seats > 1 ? `${whose(number)} ${score}` : score)).join(", ")}.`);
    this.seat.textContent = seats > 1 ? `You are player ${seat + 1} of ${seats}` : "";
    this.board.textContent = lines.join("\n");
    this.board.style.setProperty("--columns", Math.max(1, ...lines.map((line) => line.length)));
    this.board.style.setProperty("--rows", lines.length);
    this.latest.replaceChildren(...told.map((text) => el("p", {}, text)));
    this.latest.scrollTop = this.latest.scrollHeight;
    this.view.hidden = !board || fields.length === 0;
    this.fields.replaceChildren(...fields.map(({ name, text }) => el("div", {}, el("dt", {}, name), el("dd", {}, text))));
  }

  draw() {}

  /** A row for each verb that takes words after it, and one for all that take none. */
  actions(offered) {
    this.oddsCommands = offered.filter(({ refused }) => !refused).slice(0, 1).map(({ command }) => command);
    const rows = new Map();
    for (const offer of offered) {
      const [verb, ...words] = offer.command.split(" ");
      const [title, label] = words.length === 0 ? ["Move", titled(verb)] : [titled(verb), words.join(" ")];
      if (!rows.has(title)) rows.set(title, { title, buttons: [] });
      rows.get(title).buttons.push({ ...offer, label });
    }
    const long = [...rows.values()].filter(({ buttons }) => buttons.length > PlainScene.LONGEST_ROW);
    if (long.every(({ buttons }) => buttons.every(({ refused }) => refused))) this.edition++;
    long.forEach((row) => (row.edition = this.edition));
    return [...rows.values()];
  }
}

SCENES.plain = PlainScene;
