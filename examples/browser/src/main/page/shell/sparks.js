"use strict";

const FIRE = ["#fff3b0", "#ffc94d", "#ff8a3d", "#e5482f"];

/** Short-lived decoration, in a scene's own units: 100 is about the size of a cell. It runs by the clock, not by frames. */
class Sparks {
  static MOST = 500;
  live = [];

  /** Calls `draw(pen, progress)` for so many milliseconds, with a progress from 0 to 1. */
  add(life, draw, delay = 0) {
    if (this.live.length >= Sparks.MOST) this.live.shift();
    this.live.push({ born: performance.now() + delay, life, draw });
  }

  burst(x, y, colours, count, reach, size = 7, delay = 0) {
    for (let i = 0; i < count; i++) {
      const angle = Math.random() * 2 * Math.PI;
      const distance = reach * (0.3 + 0.7 * Math.random());
      this.add(300 + Math.random() * 350, (pen, progress) => {
        const way = distance * (1 - (1 - progress) ** 3);
        const side = size * (1.3 - progress);
        pen.globalAlpha = 1 - progress ** 3;
        box(pen, colours[i % colours.length], x + Math.cos(angle) * way, y + Math.sin(angle) * way, side, side);
      }, delay);
    }
  }

  ring(x, y, colour, from, to, delay = 0) {
    this.add(420, (pen, progress) => {
      Object.assign(pen, { globalAlpha: 1 - progress, strokeStyle: colour, lineWidth: 8 * (1 - progress) + 1 });
      pen.beginPath();
      pen.arc(x, y, mix(from, to, Math.sqrt(progress)), 0, 2 * Math.PI);
      pen.stroke();
    }, delay);
  }

  flash(x, y, colour, radius, life = 140, delay = 0) {
    this.add(life, (pen, progress) => {
      pen.globalAlpha = 1 - progress;
      glow(pen, colour, x, y, radius);
    }, delay);
  }

  explosion(x, y, size, delay = 0) {
    this.flash(x, y, "#ffb347cc", size * 2.2, 500, delay);
    for (let i = 0; i < 12; i++) {
      const [dx, dy] = [(Math.random() - 0.5) * size * 1.3, (Math.random() - 0.5) * size * 1.3];
      const isSmoke = i < 4;
      this.add(isSmoke ? 1000 : 520, (pen, progress) => {
        pen.globalAlpha = (isSmoke ? 0.55 : 1) * (1 - progress ** 2);
        const spread = (i > 9 ? 0.3 : 1) * Math.sqrt(progress);
        disc(pen, isSmoke ? "#2a2623" : FIRE[(11 - i) >> 1], x + dx * spread, y + dy * spread, size * (0.16 + 0.3 * spread));
      }, delay);
    }
    this.ring(x, y, "#ffe9b0", size / 3, size * 1.5, delay);
    this.burst(x, y, FIRE, 22, size * 1.9, 9, delay);
  }

  say(x, y, text, colour, size = 36, delay = 0) {
    this.add(1000, (pen, progress) => {
      pen.globalAlpha = 1 - progress ** 4;
      caption(pen, text, colour, x, y - size * 1.6 * Math.sqrt(progress), size);
    }, delay);
  }

  draw(pen) {
    const now = performance.now();
    this.live = this.live.filter(({ born, life }) => now < born + life);
    for (const { born, life, draw } of this.live) {
      if (now >= born) draw(pen, (now - born) / life);
    }
    pen.globalAlpha = 1;
  }

  clear() {
    this.live = [];
  }
}
