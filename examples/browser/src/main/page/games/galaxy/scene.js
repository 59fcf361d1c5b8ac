"use strict";

/** Galaxy Warriors: the two ships in space, and a card for each. */
class GalaxyScene {
  static ENEMIES = { patrol: "Patrol Spaceship", battle: "Battle Spaceship", executor: "Executor" };
  botMillis = 550;
  oddsCommands = ["attack"];
  oddsHint = "Point at a jump to see what you may meet there.";
  space = new Space();

  constructor() {
    this.place = el("h3", { className: "place" });
    this.notes = el("p", { className: "notes" });
    this.cards = el("div", { className: "ships" });
    this.root = el("div", { className: "scene galaxy" }, el("div", { className: "screen" }, this.space.canvas, this.place, this.notes), this.cards);
  }

  reset(frame) {
    this.space.sparks.clear();
    this.show(frame);
  }

  show({ view, effects }) {
    const { galaxy, ship, enemy } = view;
    const foe = enemy && `${GalaxyScene.ENEMIES[enemy.kind]}${enemy.health === 0 ? " (wreck)" : ""}`;
    this.view = view;
    effects.forEach((effect) => this.space.animate(effect));
    this.place.textContent = galaxy === "home" ? "Home Galaxy" : titled(galaxy);
    this.notes.textContent = view.notes.join(" ");
    this.space.canvas.ariaLabel = foe ? `Your ship and the ${foe}` : "Your ship at home";
    this.cards.replaceChildren(this.card("Your ship", ship), enemy ? this.card(foe, enemy) : el("div", { className: "card" },
      el("h3", {}, "The shipyard"),
      el("p", { className: "quiet" }, "Bring crystals here to buy strength, armor and reactors. The Executor waits in Isop.")));
  }

  card(title, ship) {
    const { maxHealth, maxStat, holdSlots } = this.view;
    const stat = (name, most, colour) =>
      el("div", { className: "stat" }, el("span", { className: "quiet" }, titled(name)), bar(ship[name] / most, colour), el("b", {}, ship[name]));
    const slots = Array.from({ length: holdSlots }, (_, i) => el("span", { className: `slot ${ship.hold[i] ?? ""}` }, ship.hold[i]));
    return el("div", { className: "card" },
      el("h3", {}, title),
      stat("health", maxHealth, healthColour(ship.health / maxHealth)),
      ["strength", "armor", "luck"].map((name) => stat(name, maxStat, "#6cb6ff")),
      el("div", { className: "row slots", role: "group", ariaLabel: "Hold" }, slots));
  }

  draw(time) {
    this.space.draw(this.view, time);
  }

  actions(offered) {
    return galaxyActions.groups(offered);
  }
}

SCENES.galaxy = GalaxyScene;
