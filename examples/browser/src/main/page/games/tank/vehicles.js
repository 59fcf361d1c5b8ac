"use strict";

/** Tanks, shells and power-ups, each drawn around the pen's origin. A tank is 80 by 80, and is drawn facing up. */
const tankVehicles = {
  ANGLES: { up: 0, right: Math.PI / 2, down: Math.PI, left: -Math.PI / 2 },
  /** Each kind differs in shape as well as in colour. */
  MODELS: {
    1: { paint: ["#ffe08a", "#f2b632", "#a87412"], track: 16, turret: 19, barrels: [0] },
    2: { paint: ["#b0f7c0", "#4fcf72", "#24803f"], track: 16, turret: 19, barrels: [0] },
    standard: { paint: ["#e6e9ee", "#a9b0bc", "#666d7a"], track: 16, turret: 17, barrels: [0], isSquare: true },
    rapid: { paint: ["#b5f1ff", "#46bfe0", "#1e7690"], track: 10, turret: 13, barrels: [0], isPointed: true },
    strong: { paint: ["#ffaaa0", "#e5544a", "#932a24"], track: 16, turret: 20, barrels: [-8, 8], isSquare: true },
    heavy: { paint: ["#d8bcff", "#9467d8", "#553590"], track: 21, turret: 24, barrels: [-11, 0, 11], isSquare: true },
  },
  GIFTS: { shield: "#6cd4ff", freeze: "#d6f3ff", bomb: "#ff8a5c", life: "#ff7b90", star: "#ffd84d" },

  giftColour(kind) {
    return Object.hasOwn(this.GIFTS, kind) ? this.GIFTS[kind] : colourOf(kind);
  },

  /** A mod's kind is a standard tank in a colour of its own. */
  model(name) {
    if (Object.hasOwn(this.MODELS, name)) return this.MODELS[name];
    return { ...this.MODELS.standard, paint: ["#f4f1e8", colourOf(name), "#39435a"] };
  },

  tank(pen, tank, angle, isFrozen) {
    const { paint: [light, main, dark], track, turret, barrels, isSquare, isPointed } = this.model(tank.kind ?? tank.id);
    const half = 42 - track;
    box(pen, "#00000050", -36, -34, 82, 82, 12);
    pen.save();
    pen.rotate(angle);
    const [dx, dy] = STEPS[tank.facing];
    const roll = (((tank.x * dx + tank.y * dy) / -2) % 12 + 12) % 12;
    for (const x of [-40, 40 - track]) {
      box(pen, "#17191e", x, -39, track, 79, 5);
      for (let y = -37 + roll; y < 35; y += 12) box(pen, "#596070", x + 2, y, track - 4, 4);
    }
    const nose = isPointed ? 20 : 5;
    polygon(pen, dark, [-half, 36, -half, nose - 35, nose - half, -35, half - nose, -35, half, nose - 35, half, 36]);
    polygon(pen, main, [4 - half, 24, 4 - half, nose - 32, nose + 2 - half, -31, half - nose - 2, -31, half - 4, nose - 32, half - 4, 24]);
    for (const x of [-12, -2, 8]) box(pen, "#0007", x, 27, 4, 7);
    for (const x of barrels) {
      box(pen, "#14161a", x - 6, -46, 12, 46, 2);
      box(pen, light, x - 3.5, -43, 7, 42);
    }
    box(pen, dark, -turret - 2, -turret + 1, 2 * turret + 4, 2 * turret + 4, isSquare ? 9 : turret + 2);
    box(pen, main, -turret + 1, -turret + 4, 2 * turret - 2, 2 * turret - 2, isSquare ? 7 : turret);
    if (tank.star) this.star(pen, "#fff", 15);
    else disc(pen, light, 0, 3, turret / 2);
    pen.restore();
    if (isFrozen) box(pen, "#c8ecff99", -42, -42, 84, 84, 10);
    const pips = Math.min(tank.maxHp, 6);
    for (let i = 0; pips > 1 && i < pips; i++) {
      box(pen, i < tank.hp * pips / tank.maxHp ? "#fff" : "#000a", (i - pips / 2) * 16 + 2, 42, 12, 6, 2);
    }
  },

  shield(pen, ticksLeft, time) {
    pen.save();
    pen.globalAlpha = Math.min(1, 0.25 + ticksLeft / 60);
    disc(pen, "#6cd4ff30", 0, 0, 60);
    Object.assign(pen, { strokeStyle: "#a5e6ff", lineWidth: 5, lineDashOffset: time / 8 });
    pen.setLineDash([34, 13]);
    pen.stroke();
    pen.restore();
  },

  shell(pen, { facing, friendly }) {
    const colour = friendly ? "#ffe38a" : "#ff6a55";
    pen.rotate(this.ANGLES[facing]);
    polygon(pen, `${colour}88`, [-6, 0, 6, 0, 0, 52]);
    glow(pen, `${colour}cc`, 0, 0, 24);
    box(pen, "#fff", -5, -8, 10, 16, 5);
  },

  powerUp(pen, { kind, ticksLeft }, time) {
    const colour = this.giftColour(kind);
    const pulse = 1 + 0.07 * Math.sin(time / 160);
    pen.scale(pulse, pulse);
    pen.globalAlpha = ticksLeft < 120 ? 0.6 + 0.35 * Math.sin(time / 70) : 1;
    glow(pen, `${colour}aa`, 0, 0, 70);
    box(pen, colour, -33, -33, 66, 66, 14);
    box(pen, "#141822", -28, -28, 56, 56, 10);
    if (!Object.hasOwn(this.GIFTS, kind)) caption(pen, kind[0].toUpperCase(), colour, 0, 3, 44);
    if (kind === "star") this.star(pen, colour, 24);
    if (kind === "shield") polygon(pen, colour, [0, -21, 18, -14, 16, 8, 0, 22, -16, 8, -18, -14]);
    if (kind === "life") polygon(pen, colour, [0, -8, 7, -17, 16, -17, 22, -8, 19, 2, 0, 21, -19, 2, -22, -8, -16, -17, -7, -17]);
    if (kind === "bomb") {
      disc(pen, colour, -2, 5, 16);
      polygon(pen, "#fff", [2, -12, 15, -22, 19, -17, 9, -6]);
    }
    for (let arm = 0; kind === "freeze" && arm < 3; arm++) {
      pen.rotate(Math.PI / 3);
      box(pen, colour, -3, -22, 6, 44, 3);
    }
  },

  star(pen, colour, radius) {
    const corner = (i) => [Math.sin(i * Math.PI / 5), -Math.cos(i * Math.PI / 5)].map((way) => way * radius * (i % 2 ? 0.45 : 1));
    polygon(pen, colour, Array.from({ length: 10 }, (_, i) => corner(i)).flat());
  },
};
