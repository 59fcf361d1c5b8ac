"use strict";

/** Zombicide: the town, and a card for each survivor. The actions shown are those of one survivor at a time. */
class ZombicideScene {
  botMillis = 450;
  oddsCommands = ["end-round"];
  oddsHint = "Point at a search, or at the end of the round, to see its odds.";
  chosen = "";
  buttons = new ZombicideActions(this);

  constructor(sitting) {
    this.sitting = sitting;
    this.status = el("dl", { className: "status" });
    this.town = el("div", { className: "town" });
    this.cards = el("div", { className: "survivors" });
    this.root = el("div", { className: "scene zombicide" }, this.status, this.town, this.cards);
  }

  reset(frame) {
    this.show(frame);
  }

  show({ view, effects }) {
    this.view = view;
    const living = view.survivors.filter(({ alive }) => alive);
    this.chosen = (living.find(({ name }) => name === this.chosen) ?? living[0] ?? view.survivors[0]).name;
    this.status.replaceChildren(...statusCells({
      Round: view.round,
      Danger: el("span", { className: `level level-${view.level}` }, view.level),
      Zombies: view.zombies.length,
      Survivors: living.length,
    }));
    this.town.replaceChildren(...zombicideBoard.draw(view, effects));
    this.showCards(effects);
  }

  showCards(effects) {
    refill(this.cards, this.view.survivors.map((survivor) => this.card(survivor, effects)));
  }

  choose(name) {
    this.chosen = name;
    this.showCards([]);
    this.sitting.showPanels();
  }

  card({ name, alive, wounds, woundLimit, xp, level, actionsLeft, capacity, handLimit, hands, reserve, skills }, effects) {
    const line = (title, ...cells) => el("div", { className: "stat" }, el("span", { className: "quiet" }, title), cells);
    const slots = (items, count) => el("div", { className: "row slots" },
      Array.from({ length: Math.max(count, items.length) }, (_, i) => el("span", { className: "slot" }, items[i] && spaced(items[i]))));
    const signs = (className, text, ariaLabel) => el("span", { className, role: "img", ariaLabel }, text);
    const isHurt = effects.some(({ type, survivor }) => type === "survivor-wounded" && survivor === name);
    const className = `card level-${level} ${name === this.chosen ? "chosen" : ""} ${alive ? "" : "dead"} ${isHurt ? "hurt" : ""}`;
    return el("div", { className },
      el("h3", {},
        el("button", { data: { name }, disabled: !alive, ariaPressed: String(alive && name === this.chosen), onclick: () => this.choose(name) }, name),
        alive ? signs("pips", "●".repeat(actionsLeft), `${actionsLeft} actions left`) : "Dead",
        signs("hearts", "♥".repeat(woundLimit - wounds) + "♡".repeat(wounds), `${wounds} of ${woundLimit} wounds`)),
      line("XP", bar(xp / this.view.winXp), el("b", { className: "level" }, `${xp} ${level}`)),
      line("Hands", slots(hands, handLimit)),
      line("Reserve", slots(reserve, 0), el("b", { title: "Items carried" }, `${hands.length + reserve.length}/${capacity}`)),
      line("Skills", skills.map((skill) => spaced(skill.replace("plus-one-", "+1 "))).join(", ") || "none yet"));
  }

  draw() {}

  actions(offered) {
    return this.buttons.groups(offered);
  }
}

SCENES.zombicide = ZombicideScene;
