"use strict";

/** The dungeon: a map around the player, and a status bar. A click or a tap on the map is a step toward it. */
class DungeonScene {
  botMillis = 160;
  oddsHint = "Near an enemy or a trap, point at an action to see the odds of the whole turn.";
  map = new DungeonMap();

  constructor(sitting) {
    this.status = el("dl", { className: "status" });
    this.root = el("div", { className: "scene dungeon" }, this.status, el("div", { className: "screen" }, this.map.canvas));
    this.map.canvas.onclick = (event) => sitting.play(this.commandAt(event));
  }

  /** A blow at a neighbour, or else a wait, or else a step onto a trap. */
  get oddsCommands() {
    const { player, enemies } = this.view;
    const isFoe = ([dx, dy]) => enemies.some(({ x, y }) => x === player.x + dx && y === player.y + dy);
    return [...Object.keys(STEPS).filter((way) => isFoe(STEPS[way])), "wait", ...Object.keys(STEPS)];
  }

  commandAt({ offsetX, offsetY, target: { clientWidth, clientHeight } }) {
    const [dx, dy] = [offsetX - clientWidth / 2, offsetY - clientHeight / 2];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < Math.min(clientWidth, clientHeight) / DungeonMap.ROWS / 2) return "wait";
    if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
    return dy < 0 ? "up" : "down";
  }

  reset(frame) {
    this.map.reset();
    this.show(frame);
  }

  show({ view, effects }) {
    const { hp, maxHp, attack, defence, gold, keys } = view.player;
    this.view = view;
    effects.forEach((effect) => this.map.animate(effect, view));
    this.status.replaceChildren(...statusCells({
      HP: [hp, bar(hp / maxHp, healthColour(hp / maxHp))], Attack: attack, Defence: defence, Gold: gold, Keys: keys, Floor: view.floor, Turn: view.turn,
    }));
    const things = [...view.enemies, ...view.items, ...view.customItems, ...view.features].map(({ kind, x, y }) => ` ${titled(kind)} at ${x}, ${y}.`);
    this.map.canvas.ariaLabel = `The map. You are at ${view.player.x}, ${view.player.y}.${things.join("")}`;
  }

  draw(time) {
    this.map.draw(this.view, time);
  }

  actions(offered) {
    return dungeonActions.groups(offered);
  }
}

SCENES.dungeon = DungeonScene;
