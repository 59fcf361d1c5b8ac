"use strict";

/** Draws the battle between two ticks, and turns its events into fire and smoke. */
class TankField {
  /** A field with more cells than this across scrolls with the players. */
  static MOST_CELLS = 22;
  canvas = el("canvas", { role: "img", ariaLabel: "The battlefield" });
  sparks = new Sparks();
  /** Where each tank points, which follows its facing within a few frames. */
  angles = new Map();
  shakeUntil = 0;
  lastTime = 0;

  reset() {
    this.sparks.clear();
    this.angles.clear();
  }

  animate({ type, x, y, facing, points, kind }, { cellSize }) {
    const { sparks } = this;
    const rubble = ["#cc6d42", "#8a4529", "#e0a080"];
    const cellCentre = [(x + 0.5) * cellSize, (y + 0.5) * cellSize];
    if (type === "shell-fired") {
      sparks.flash(x + STEPS[facing][0] * 52, y + STEPS[facing][1] * 52, "#fff0b0ff", 42, 110);
    } else if (type === "block-hit") {
      sparks.burst(x, y, rubble, 10, 60);
    } else if (type === "block-destroyed") {
      sparks.flash(...cellCentre, "#c9a080dd", 90, 450);
      sparks.burst(...cellCentre, rubble, 22, 110, 14);
    } else if (["shell-blocked", "shell-reached-edge", "shells-collided", "shell-absorbed", "enemy-hit"].includes(type)) {
      sparks.flash(x, y, "#ffffffff", type === "enemy-hit" ? 60 : 32);
      sparks.burst(x, y, type === "shell-absorbed" ? ["#a5e6ff"] : FIRE, 7, 55, 5);
    } else if (type === "enemy-destroyed" || type === "player-destroyed") {
      sparks.explosion(x, y, points === undefined ? 110 : 85);
      if (points) sparks.say(x, y, `+${points}`, "#fff", 40);
      this.shakeUntil = performance.now() + (points === undefined ? 450 : 220);
    } else if (type === "enemy-spawned" || type === "player-spawned") {
      sparks.ring(x, y, "#fff", 120, 30);
    } else if (type === "base-destroyed") {
      [0, 180, 360].forEach((delay) => sparks.explosion(...cellCentre, 130, delay));
      this.shakeUntil = performance.now() + 700;
    } else if (type === "cell-entered") {
      sparks.flash(...cellCentre, "#ffe9b0ee", 110, 350);
      sparks.say(...cellCentre, spaced(kind).toUpperCase(), "#ffc94d", 40);
    } else if (type === "cell-changed") {
      sparks.ring(...cellCentre, "#ffffffaa", 20, 70);
    } else if (type.endsWith("power-up-collected")) {
      sparks.ring(x, y, tankVehicles.giftColour(kind), 30, kind === "bomb" ? 1200 : 150);
      sparks.say(x, y, spaced(kind).toUpperCase(), tankVehicles.giftColour(kind), 44);
    }
  }

  draw(before, view, share, time, banner) {
    const pen = freshPen(this.canvas);
    const { width, height } = this.canvas;
    const between = (group) => view[group].map((body) => {
      const old = before[group].find((each) => each.id === body.id && each.alive !== false && !each.hidden) ?? body;
      return { ...body, x: mix(old.x, body.x, share), y: mix(old.y, body.y, share) };
    });
    const players = between("players");
    const [columns, rows] = [view.grid[0].length, view.grid.length];
    const pixels = Math.max(1, Math.floor(Math.max(Math.min(width / columns, height / rows), Math.min(width, height) / TankField.MOST_CELLS)));
    const scale = pixels / view.cellSize;
    const followed = players.some((each) => each.lives > 0) ? players.filter((each) => each.lives > 0) : players;
    const shake = STILL.matches ? 0 : Math.max(0, this.shakeUntil - time) / 40 * scale;
    const offset = (room, size, axis) => {
      const focus = followed.reduce((sum, each) => sum + each[axis], 0) / followed.length * scale;
      const start = size <= room ? (room - size) / 2 : Math.min(0, Math.max(room - size, room / 2 - focus));
      return Math.round(start + shake * Math.sin(time / (axis === "x" ? 11 : 17)));
    };
    const [left, top] = [offset(width, columns * pixels, "x"), offset(height, rows * pixels, "y")];

    pen.save();
    pen.translate(left, top);
    pen.beginPath();
    pen.rect(0, 0, columns * pixels, rows * pixels);
    pen.clip();
    const cells = (size) => this.squaresInView(-left, -top, size);
    this.drawGround(pen, view, pixels, cells, time);
    pen.scale(scale, scale);
    this.drawTanks(pen, view, [...between("enemies"), ...players.filter((each) => each.alive && !each.hidden)], time);
    for (const [x, y] of cells(pixels).filter(([column, row]) => view.grid[row]?.[column] === "F")) {
      pen.drawImage(tankGround.forest(pixels), x * view.cellSize, y * view.cellSize, view.cellSize, view.cellSize);
    }
    view.powerUps.forEach((gift) => this.at(pen, gift, () => tankVehicles.powerUp(pen, gift, time)));
    between("shells").forEach((shell) => this.at(pen, shell, () => tankVehicles.shell(pen, shell)));
    this.sparks.draw(pen);
    pen.restore();
    if (banner) {
      const size = Math.min(width, height) / 15;
      box(pen, "#07090ecc", 0, height / 2 - size, width, size * 2);
      caption(pen, banner, "#ffc94d", width / 2, height / 2, size, width * 0.9);
    }
  }

  /** The columns and rows of the squares of this size that the canvas shows. */
  squaresInView(left, top, size) {
    const range = (from, room, step) => {
      const first = Math.max(0, Math.floor(from / step));
      return Array.from({ length: Math.ceil((from + room) / step) - first }, (_, i) => first + i);
    };
    return range(top, this.canvas.height, size).flatMap((y) => range(left, this.canvas.width, size).map((x) => [x, y]));
  }

  drawGround(pen, view, pixels, cells, time) {
    const soil = tankGround.soil(view.background, pixels);
    cells(soil.width).forEach(([x, y]) => pen.drawImage(soil, x * soil.width, y * soil.width));
    const worn = new Set(view.wornBlocks.map(({ x, y }) => `${x},${y}`));
    for (const [x, y] of cells(pixels)) {
      const glyph = view.grid[y]?.[x];
      const lay = (picture) => pen.drawImage(picture, x * pixels, y * pixels);
      if (glyph === "O" || glyph === "X") box(pen, "#00000045", (x + 0.1) * pixels, (y + 0.1) * pixels, pixels, pixels);
      if (glyph === "O") lay(tankGround.brick(pixels, worn.has(`${x},${y}`)));
      else if (glyph === "X") lay(tankGround.steel(pixels));
      else if (glyph === "S") lay(tankGround.water(pixels, Math.floor(time / 110) % 16));
      else if (glyph === "I") lay(tankGround.ice(pixels));
      else if (glyph === "B") lay(tankGround.base(pixels, this.flagAt(view, x, y)));
      else if (view.cellKinds[glyph]) lay(tankGround.custom(pixels, glyph, view.cellKinds[glyph]));
    }
  }

  /** In versus a base flies the colour of the player whose spawn point is nearer, and white if it is both's. */
  flagAt({ versus, players }, x, y) {
    const [first, second] = players.map(({ spawn }) => (spawn.x - x) ** 2 + (spawn.y - y) ** 2);
    if (versus && first === second) return "#ffffff";
    return tankVehicles.MODELS[versus && second < first ? 2 : 1].paint[1];
  }

  at(pen, body, draw) {
    pen.save();
    pen.translate(body.x, body.y);
    draw();
    pen.restore();
  }

  drawTanks(pen, view, tanks, time) {
    const catchUp = 1 - Math.exp((this.lastTime - time) / 22);
    this.lastTime = time;
    this.angles = new Map(tanks.map(({ id, facing }) => {
      const wanted = tankVehicles.ANGLES[facing];
      const lag = (this.angles.get(id) ?? wanted) - wanted;
      return [id, wanted + Math.atan2(Math.sin(lag), Math.cos(lag)) * (1 - catchUp)];
    }));
    tanks.forEach((tank) => this.at(pen, tank, () => {
      tankVehicles.tank(pen, tank, this.angles.get(tank.id), Boolean(tank.kind) && view.freezeTicks > 0);
      if (tank.shieldTicks > 0) tankVehicles.shield(pen, tank.shieldTicks, time);
    }));
  }
}
