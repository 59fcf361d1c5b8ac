"use strict";

/** Draws what the player knows by torchlight, in cells of 100 units. Creatures glide to where the view puts them. */
class DungeonMap {
  static ROWS = 13;
  canvas = el("canvas", { role: "img" });
  sparks = new Sparks();
  places = new Map();
  lastTime = 0;

  reset() {
    this.places.clear();
    this.sparks.clear();
  }

  animate({ type, x, y, damage, kind, gain }, { player }) {
    const centre = (cell) => cell * 100 + 50;
    const blow = (cellX, cellY, colour, side) => {
      if (damage > 0) this.sparks.burst(centre(cellX), centre(cellY), ["#ef5350", "#a02020"], 8, 60, 9);
      this.sparks.say(centre(cellX) + side * 70, centre(cellY), damage > 0 ? `−${damage}` : "0", damage > 0 ? colour : "#a3aec4", 42);
    };
    if (type === "player-attacked" || type === "enemy-damaged") blow(x, y, "#ffd54f", x < player.x ? -1 : 1);
    if (type === "enemy-attacked" || type === "player-damaged") blow(player.x, player.y, "#ff8a80", -1);
    if (type === "enemy-killed") this.sparks.burst(centre(x), centre(y), ["#f4f1e8", "#ef5350"], 20, 100, 12);
    if (type === "item-picked-up") this.sparks.say(centre(x), y * 100, `+${gain} ${["food", "potion"].includes(kind) ? "HP" : kind}`, "#6fdc8c");
    if (type === "custom-item-picked-up") this.sparks.say(centre(x), y * 100, `+ ${spaced(kind)}`, "#6fdc8c");
    if (type === "stairs-taken") this.reset();
  }

  draw(view, time) {
    const pen = freshPen(this.canvas);
    const { width, height } = this.canvas;
    const catchUp = STILL.matches ? 1 : 1 - Math.exp((this.lastTime - time) / 45);
    this.lastTime = time;
    const creatures = [...view.enemies, { ...view.player, id: 0, kind: "player" }];
    this.places = new Map(creatures.map(({ id, x, y }) => {
      const old = this.places.get(id) ?? { x, y };
      const looksLeft = Math.abs(x - old.x) < 0.2 ? old.looksLeft : x < old.x;
      return [id, { x: mix(old.x, x, catchUp), y: mix(old.y, y, catchUp), looksLeft }];
    }));
    const hero = this.places.get(0);
    const cell = Math.max(1, Math.floor(Math.min(width, height) / DungeonMap.ROWS));
    pen.imageSmoothingEnabled = false;
    pen.translate(Math.round(width / 2 - (hero.x + 0.5) * cell), Math.round(height / 2 - (hero.y + 0.5) * cell));
    pen.scale(cell / 100, cell / 100);
    view.terrain.forEach((row, j) => [...row].forEach((_, i) => this.drawCell(pen, view, i, j)));
    view.features.forEach((feature) => this.drawFeature(pen, view, feature));
    this.drawTorchlight(pen, view, hero, time);
    [...view.items, ...view.customItems].forEach((item) => pen.drawImage(dungeonArt.item(item), item.x * 100, item.y * 100, 100, 100));
    creatures.forEach((creature) => this.drawCreature(pen, creature, this.places.get(creature.id)));
    this.sparks.draw(pen);
  }

  drawCell(pen, { terrain, corner, player, sightRadius }, i, j) {
    const letter = terrain[j][i];
    if (letter === " ") return;
    const kind = letter.toLowerCase();
    const isLit = letter !== kind;
    const [x, y] = [corner.x + i, corner.y + j];
    const [left, top] = [x * 100, y * 100];
    const light = isLit ? 1 - 0.35 * Math.hypot(x - player.x, y - player.y) / sightRadius : 0.55;
    const stone = (brightness) => `hsl(${isLit ? "32 14%" : "222 22%"} ${brightness * light}%)`;
    const isWall = (row) => terrain[row]?.[i].toLowerCase() === "w";
    if (kind === "w") {
      box(pen, stone(30), left, top, 100, 100);
      for (const [dx, dy, width] of [[2, 2, 60], [66, 2, 32], [2, 52, 30], [36, 52, 62]]) {
        box(pen, stone(50 + 9 * noise(x + dx, y + dy)), left + dx, top + dy, width, 46);
      }
      if (!isWall(j + 1)) box(pen, stone(27), left, top + 78, 100, 22);
      return;
    }
    box(pen, stone(14), left, top, 100, 100);
    box(pen, stone(19 + 3 * noise(x, y)), left + 3, top + 3, 94, 94);
    if (noise(y, x) < 0.3) box(pen, stone(27), left + 15 + 60 * noise(x, 3), top + 15 + 60 * noise(y, 5), 12, 7);
    if (isWall(j - 1)) box(pen, "#0005", left, top, 100, 16);
    if (kind !== "f") pen.drawImage(sprites.get(kind), left, top, 100, 100);
  }

  /** One that is only remembered is dim. */
  drawFeature(pen, { terrain, corner }, feature) {
    const isLit = /[A-Z]/.test(terrain[feature.y - corner.y][feature.x - corner.x]);
    pen.drawImage(dungeonArt.feature(feature), feature.x * 100, feature.y * 100, 100, 100);
    if (!isLit) box(pen, "#10141fb0", feature.x * 100, feature.y * 100, 100, 100);
  }

  /** It falls only on the cells in sight, so walls cast shadows. */
  drawTorchlight(pen, { terrain, corner, sightRadius }, hero, time) {
    pen.save();
    pen.beginPath();
    terrain.forEach((row, j) => {
      for (const run of row.matchAll(/[A-Z]+/g)) pen.rect((corner.x + run.index) * 100, (corner.y + j) * 100, run[0].length * 100, 100);
    });
    pen.clip();
    glow(pen, "#ffb04038", hero.x * 100 + 50, hero.y * 100 + 50, sightRadius * 90 + (STILL.matches ? 0 : 12 * Math.sin(time / 170)));
    pen.restore();
  }

  drawCreature(pen, creature, { x, y, looksLeft }) {
    const { hp, maxHp } = creature;
    pen.save();
    pen.translate(x * 100 + 50, y * 100 + 50);
    box(pen, "#0006", -36, 36, 72, 14, 7);
    if (hp < maxHp && hp > 0) {
      box(pen, "#000", -40, -60, 80, 12);
      box(pen, healthColour(hp / maxHp), -38, -58, 76 * hp / maxHp, 8);
    }
    if (hp === 0) pen.rotate(Math.PI / 2);
    pen.scale(looksLeft && dungeonArt.CREATURES.includes(creature.kind) ? -1 : 1, 1);
    pen.drawImage(dungeonArt.creature(creature), -50, -52, 100, 100);
    pen.restore();
  }
}
