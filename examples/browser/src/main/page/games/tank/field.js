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
    if (type === "shell-fired") {
      sparks.flash(x + STEPS[facing][0] * 52, y + STEPS[facing][1] * 52, "#fff0b0ff", 42, 110);
    } else if (type === "block-hit") {
      sparks.burst(x, y, rubble, 10, 60);
    } else if (type === "block-destroyed") {
      sparks.flash((x + 0.5) * cellSize, (y + 0.5) * cellSize, "#c9a080dd", 90, 450);
      sparks.burst((x + 0.5) * cellSize, (y + 0.5) * cellSize, rubble, 22, 110, 14);
    } else if (["shell-blocked", "shell-reached-edge", "shells-collided", "shell-absorbed", "enemy-hit"].includes(type)) {
      sparks.flash(x, y, "#ffffffff", type === "enemy-hit" ? 60 : 32);
      sparks.burst(x, y, type === "shell-absorbed" ? ["#a5e6ff"] : FIRE, 7, 55, 5);
    } else if (type === "enemy-destroyed" || type === "player-destroyed") {
      sparks.explosion(x, y, points === undefined ? 110 : 85);
      if (points) sparks.say(x, y, `+${points}`, "#fff", 40);
      this.shakeUntil = performance.now() + (points === undefined ? 450 : 220);
    } else if (type === "enemy-spawned" || type === "player-spawned") {
      sparks.ring(x, y, "#fff", 120, 30);
    } else if (type === "power-up-collected") {
      sparks.ring(x, y, tankVehicles.GIFTS[kind], 30, kind === "bomb" ? 1200 : 150);
      sparks.say(x, y, kind.toUpperCase(), tankVehicles.GIFTS[kind], 44);
    }
  }

  draw(before, view, share, time, banner) {
    const pen = freshPen(this.canvas);
    const { width, height } = this.canvas;
    const between = (group) => view[group].map((body) => {
      const old = before[group].find((each) => each.id === body.id && each.alive !== false) ?? body;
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
    this.drawGround(pen, view, pixels, -left, -top, time);
    pen.scale(scale, scale);
    this.drawBodies(pen, view, [...between("enemies"), ...players.filter((each) => each.alive)], between("shells"), time);
    this.sparks.draw(pen);
    pen.restore();
    if (banner) {
      const size = Math.min(width, height) / 15;
      box(pen, "#07090ecc", 0, height / 2 - size, width, size * 2);
      caption(pen, banner, "#ffc94d", width / 2, height / 2, size, width * 0.9);
    }
  }

  drawGround(pen, view, pixels, left, top, time) {
    const range = (from, room, step) => {
      const first = Math.max(0, Math.floor(from / step));
      return Array.from({ length: Math.ceil((from + room) / step) - first }, (_, i) => first + i);
    };
    const cells = (step) => range(top, this.canvas.height, step).flatMap((y) => range(left, this.canvas.width, step).map((x) => [x, y]));
    const soil = tankGround.soil(view.background, pixels);
    cells(soil.width).forEach(([x, y]) => pen.drawImage(soil, x * soil.width, y * soil.width));
    const worn = new Set(view.wornBlocks.map(({ x, y }) => `${x},${y}`));
    for (const [x, y] of cells(pixels)) {
      const glyph = view.grid[y]?.[x];
      if (glyph === "S") pen.drawImage(tankGround.water(pixels, Math.floor(time / 110) % 16), x * pixels, y * pixels);
      if (glyph !== "O" && glyph !== "X") continue;
      box(pen, "#00000045", (x + 0.1) * pixels, (y + 0.1) * pixels, pixels, pixels);
      pen.drawImage(glyph === "X" ? tankGround.steel(pixels) : tankGround.brick(pixels, worn.has(`${x},${y}`)), x * pixels, y * pixels);
    }
  }

  drawBodies(pen, view, tanks, shells, time) {
    const at = (body, draw) => {
      pen.save();
      pen.translate(body.x, body.y);
      draw();
      pen.restore();
    };
    const catchUp = 1 - Math.exp((this.lastTime - time) / 22);
    this.lastTime = time;
    this.angles = new Map(tanks.map(({ id, facing }) => {
      const wanted = tankVehicles.ANGLES[facing];
      const lag = (this.angles.get(id) ?? wanted) - wanted;
      return [id, wanted + Math.atan2(Math.sin(lag), Math.cos(lag)) * (1 - catchUp)];
    }));
    view.powerUps.forEach((gift) => at(gift, () => tankVehicles.powerUp(pen, gift, time)));
    shells.forEach((shell) => at(shell, () => tankVehicles.shell(pen, shell)));
    tanks.forEach((tank) => at(tank, () => {
      tankVehicles.tank(pen, tank, this.angles.get(tank.id), Boolean(tank.kind) && view.freezeTicks > 0);
      if (tank.shieldTicks > 0) tankVehicles.shield(pen, tank.shieldTicks, time);
    }));
  }
}
