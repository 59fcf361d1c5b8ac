"use strict";

/** The field's scenery, painted once for each size of cell. Every painter works on a cell of 100 by 100. */
const tankGround = {
  /** The ground repeats after this many cells. */
  SPAN: 13,
  SOILS: {
    dirt: { base: "#5c4833", patches: ["#6e573c99", "#493826aa"], marks: ["#7d6648", "#42321f"] },
    grass: { base: "#3b6135", patches: ["#4d7a4099", "#2c4d2baa"], marks: ["#5f9149", "#2b4a28"] },
    rocks: { base: "#444852", patches: ["#555a6699", "#33363faa"], marks: ["#656b78", "#30333b"] },
  },
  cache: new Map(),
  pixels: 0,

  picture(name, pixels, cells, paint) {
    if (pixels !== this.pixels) this.cache.clear();
    this.pixels = pixels;
    if (!this.cache.has(name)) {
      this.cache.set(name, painted(pixels * cells, pixels * cells, (pen) => {
        pen.scale(pixels / 100, pixels / 100);
        paint(pen);
      }));
    }
    return this.cache.get(name);
  },

  soil(name, pixels) {
    const { base, patches, marks } = this.SOILS[name];
    const side = this.SPAN * 100;
    return this.picture(name, pixels, this.SPAN, (pen) => {
      box(pen, base, 0, 0, side, side);
      for (let i = 0; i < 70; i++) glow(pen, patches[i % 2], noise(i, 1) * side, noise(i, 2) * side, 70 + noise(i, 3) * 110);
      for (let i = 0; i < 800; i++) {
        const [x, y, size, colour] = [noise(i, 4) * side, noise(i, 5) * side, 2 + noise(i, 6) * 4, marks[i % 2]];
        if (name === "grass") {
          polygon(pen, colour, [x - 4, y, x - 8, y - size * 2, x - 1, y - 3, x, y - size * 3, x + 2, y - 3, x + 8, y - size * 2, x + 4, y]);
          if (i % 23 === 0) disc(pen, i % 2 ? "#d9d98a" : "#d6e2d6", x, y - size * 3, 3);
        } else if (name === "rocks" && i % 5 === 0) {
          const r = size * 3;
          polygon(pen, marks[1], [x - r, y + 4, x, y, x + r + 3, y + 2, x + r / 2, y + r, x - r / 2, y + r]);
          polygon(pen, marks[0], [x - r, y + 2, x - r / 2, y - r * 0.6, x + r / 2, y - r * 0.7, x + r, y, x + r / 3, y + r * 0.6]);
        } else {
          disc(pen, colour, x, y, size * 0.7);
        }
      }
    });
  },

  brick(pixels, isWorn) {
    return this.picture(`brick ${isWorn}`, pixels, 1, (pen) => {
      box(pen, isWorn ? "#2a1a14" : "#54301f", 0, 0, 100, 100);
      for (let row = 0; row < 4; row++) {
        for (let x = row % 2 ? -25 : 0; x < 100; x += 50) {
          const shades = isWorn ? ["#8a4529", "#753a24", "#5a2d1c"] : ["#c2613a", "#b55733", "#cc6d42"];
          box(pen, shades[Math.floor(noise(row, x) * 3)], x + 2, row * 25 + 2, 46, 21, 3);
          box(pen, "#ffffff26", x + 3, row * 25 + 2, 44, 4);
        }
      }
      if (!isWorn) return;
      polygon(pen, "#1c110c", [48, 0, 54, 30, 78, 22, 64, 44, 100, 60, 60, 60, 56, 100, 44, 64, 12, 82, 34, 52, 0, 32, 40, 36]);
    });
  },

  steel(pixels) {
    return this.picture("steel", pixels, 1, (pen) => {
      box(pen, "#59626f", 0, 0, 100, 100);
      polygon(pen, "#d5dce6", [0, 0, 100, 0, 0, 100]);
      box(pen, "#9ba6b5", 7, 7, 86, 86);
      polygon(pen, "#6f7a89", [26, 26, 74, 26, 26, 74]);
      polygon(pen, "#c9d2de", [74, 74, 74, 26, 26, 74]);
      box(pen, "#adb8c6", 30, 30, 40, 40);
      for (const [x, y] of [[16, 16], [84, 16], [16, 84], [84, 84]]) disc(pen, "#59626f", x, y, 4);
    });
  },

  /** `phase` is a whole number from 0 to 15. */
  water(pixels, phase) {
    return this.picture(`water ${phase}`, pixels, 1, (pen) => {
      box(pen, "#1f68ad", 0, 0, 100, 100);
      for (let row = 0; row < 4; row++) {
        Object.assign(pen, { strokeStyle: row % 2 ? "#3f8fd4" : "#6db6ec", lineWidth: 3 });
        pen.beginPath();
        for (let x = -5; x <= 105; x += 5) {
          pen.lineTo(x, 12 + row * 25 + 3.5 * Math.sin(2 * Math.PI * (x / 50 + row / 3 + (row % 2 ? phase : -phase) / 16)));
        }
        pen.stroke();
      }
    });
  },
};
