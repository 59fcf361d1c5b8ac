"use strict";

/** Draws a galaxy and the ships in it, 600 units wide around the origin. Ships are drawn flying right. */
class Space {
  static HUES = { home: 205, andromeda: 265, spiral: 175, pegasus: 310, shiar: 35, xeno: 110, isop: 355 };
  /** The upper half of each hull as x, y, x, y... The lower half mirrors it. */
  static SHIPS = {
    player: { size: 1, paint: ["#eef2f8", "#aab6ca", "#ffc94d"], hull: [70, 0, 30, 11, -30, 15, -48, 10, -48, 0], wing: [15, 8, -30, 48, -52, 52, -36, 10] },
    patrol: { size: 0.9, paint: ["#9fe0b0", "#4c9a68", "#27603e"], hull: [48, 0, 28, 16, -20, 20, -42, 8, -42, 0], wing: [-8, 14, 8, 36, 42, 42, -10, 50, -34, 12] },
    battle: { size: 1.2, paint: ["#e8c08c", "#a87840", "#66431f"], hull: [56, 0, 56, 9, 30, 20, -40, 26, -52, 14, -52, 0], wing: [0, 18, 8, 34, 60, 36, 60, 43, -38, 50, -30, 20] },
    executor: { size: 1.55, paint: ["#8a8498", "#4f4a5e", "#c0392f"], hull: [76, 0, 0, 20, -46, 36, -38, 12, -52, 10, -52, 0], wing: [20, 10, -14, 40, 22, 58, -44, 54, -40, 20] },
  };
  static SIDES = { player: -165, enemy: 165 };
  canvas = el("canvas", { role: "img" });
  sparks = new Sparks();
  jumpedAt = -Infinity;

  animate({ type, shooter, damage, healed }) {
    const { player, enemy } = Space.SIDES;
    if (type === "shot-hit" || type === "shot-missed") this.shot(shooter === "player", damage);
    if (type === "enemy-destroyed") this.sparks.explosion(enemy, 0, 80);
    if (type === "ship-destroyed") this.sparks.explosion(player, 0, 80, 200);
    if (type === "jumped" || type === "restarted") this.jumpedAt = performance.now();
    if (type === "reactor-applied") this.sparks.say(player, -50, `+${healed}`, "#6fdc8c", 26);
    if (["reactor-applied", "ware-bought", "cargo-grabbed"].includes(type)) this.sparks.ring(player, 0, "#6fdc8c", 120, 40);
  }

  shot(isOwn, damage) {
    const [from, delay, colour] = isOwn ? [Space.SIDES.player, 0, "#6cd4ff"] : [Space.SIDES.enemy, 220, "#ff6a55"];
    const [x, y] = damage ? [-from * 0.8, 0] : [-from * 2.5, isOwn ? -150 : 150];
    this.sparks.add(260, (pen, progress) => {
      pen.globalAlpha = 1 - progress;
      polygon(pen, colour, [from * 0.6, -4, x, y - 3, x, y + 3, from * 0.6, 4]);
      polygon(pen, "#fff", [from * 0.6, -1, x, y - 1, x, y + 1, from * 0.6, 1]);
    }, delay);
    if (damage) this.sparks.burst(x, y, FIRE, 16, 70, 5, delay);
    this.sparks.say(-from, -55, damage ? `−${damage}` : "miss", damage ? "#ffd54f" : "#a3aec4", 24, delay);
  }

  sky(galaxy, width, height) {
    const name = `${galaxy} ${width} ${height}`;
    if (name === this.skyName) return this.skyPicture;
    const hue = Space.HUES[galaxy];
    this.skyName = name;
    return this.skyPicture = painted(width, height, (pen) => {
      const unit = width / 600;
      const haze = pen.createRadialGradient(width / 2, height * 0.3, 0, width / 2, height * 0.3, width * 0.65);
      haze.addColorStop(0, `hsl(${hue} 55% 19%)`);
      haze.addColorStop(1, "#06070d");
      box(pen, haze, 0, 0, width, height);
      for (let i = 0; i < 220; i++) disc(pen, `rgb(255 255 255 / ${noise(i, 7)})`, noise(i, hue) * width, noise(hue, i) * height, unit * (0.3 + 0.6 * noise(i)));
      pen.translate(width / 2, height * 0.27);
      pen.rotate(noise(hue) * 0.8 - 0.4);
      pen.scale(unit, unit * 0.42);
      for (let i = 0; i < 2600; i++) {
        const distance = noise(i, 1) ** 1.4;
        const angle = (i % (2 + hue % 2)) * 2 * Math.PI / (2 + hue % 2) + distance * 6.5 + noise(i, 2) * 0.9;
        disc(pen, `hsl(${hue + 40 * noise(i, 3)} 90% 78% / .4)`, Math.cos(angle) * distance * 170, Math.sin(angle) * distance * 170, 0.5 + noise(i, 4));
      }
      glow(pen, "#fff4dccc", 0, 0, 50);
    });
  }

  draw({ galaxy, ship, enemy }, time) {
    const pen = freshPen(this.canvas);
    const { width, height } = this.canvas;
    const drift = STILL.matches ? 0 : time;
    const warp = STILL.matches ? 0 : Math.max(0, Math.min(1, 1 - (time - this.jumpedAt) / 450));
    pen.drawImage(this.sky(galaxy, width, height), 0, 0);
    pen.translate(width / 2, height * 0.6);
    pen.scale(Math.min(width / 600, height / 280), Math.min(width / 600, height / 280));
    for (let i = 0; warp > 0 && i < 50; i++) box(pen, `rgb(210 230 255 / ${warp})`, noise(i) * 800 - 600 + warp * 300, noise(i, 2) * 500 - 300, 220 * warp, 1);
    if (!enemy) this.drawHome(pen);
    this.drawShip(pen, "player", ship, Space.SIDES.player, drift);
    if (enemy) this.drawShip(pen, enemy.kind, enemy, Space.SIDES.enemy + 260 * warp ** 2, drift + 900);
    this.sparks.draw(pen);
  }

  drawHome(pen) {
    const x = Space.SIDES.enemy;
    glow(pen, "#4aa3ffcc", x, 0, 125);
    pen.save();
    disc(pen, "#2a72c9", x, 0, 80);
    pen.clip();
    for (let i = 0; i < 70; i++) disc(pen, "#4fae6a", x + noise(i % 5, 8) * 150 - 90 + noise(i) * 36, noise(i % 5, 9) * 150 - 90 + noise(i, 1) * 36, 9);
    for (let i = 0; i < 12; i++) box(pen, "#ffffff88", x - 95 + noise(i, 3) * 150, i * 13 - 76, 25 + noise(i, 4) * 30, 5, 3);
    glow(pen, "#02040cff", x + 75, 50, 150);
    pen.restore();
  }

  drawShip(pen, kind, { health }, x, time) {
    const { size, paint: [light, dark, trim], hull, wing } = Space.SHIPS[kind];
    pen.save();
    pen.translate(x, 5 * Math.sin(time / 700));
    pen.scale(x < 0 ? size : -size, size);
    if (health > 0) {
      glow(pen, x < 0 ? "#6cd4ffdd" : "#ff6a55dd", -54, 0, 32);
      polygon(pen, "#fff", [-44, -6, -76 - 6 * Math.sin(time / 50), 0, -44, 6]);
    }
    for (const paint of [dark, light]) {
      pen.save();
      if (health === 0) pen.transform(0.96, 0.25, -0.25, 0.96, 0, 12);
      polygon(pen, health > 0 ? trim : "#2c2d33", wing);
      polygon(pen, health > 0 ? paint : "#494b55", hull);
      polygon(pen, "#0003", [-10, 0, -14, 10, -38, 10, -38, 0]);
      polygon(pen, health === 0 ? "#17181c" : x < 0 ? "#2c7fd0" : "#ff5040", [38, 0, 22, 6, 4, 6, 0, 0]);
      pen.restore();
      pen.scale(1, -1);
    }
    pen.restore();
  }
}
