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

  /** It is drawn over the tanks. A few gaps in the leaves show a shell or a tank's edge. */
  forest(pixels) {
    return this.picture("forest", pixels, 1, (pen) => {
      const crowns = [[25, 25], [75, 27], [27, 75], [74, 74], [50, 50]];
      crowns.forEach(([x, y]) => disc(pen, "#0f2c16", x, y + 2, 30));
      crowns.forEach(([x, y], i) => {
        disc(pen, i % 2 ? "#1f6b33" : "#27793a", x, y, 25);
        for (let leaf = 0; leaf < 6; leaf++) disc(pen, "#4aa64f", x - 14 + 22 * noise(i, leaf), y - 15 + 20 * noise(leaf, i + 9), 5);
      });
    });
  },

  ice(pixels) {
    return this.picture("ice", pixels, 1, (pen) => {
      box(pen, "#9cc9df", 0, 0, 100, 100);
      box(pen, "#b9deee", 2, 2, 96, 96);
      polygon(pen, "#ffffff90", [14, 52, 52, 14, 66, 14, 14, 66]);
      polygon(pen, "#ffffff70", [48, 86, 86, 48, 86, 55, 55, 86]);
    });
  },

  /** A keep with a flag in its owner's colour. */
  base(pixels, colour) {
    return this.picture(`base ${colour}`, pixels, 1, (pen) => {
      box(pen, "#1b1f29", 2, 2, 96, 96, 10);
      box(pen, colour, 2, 90, 96, 8, 4);
      polygon(pen, "#cfd5df", [18, 88, 18, 46, 30, 46, 30, 55, 44, 55, 44, 46, 56, 46, 56, 55, 70, 55, 70, 46, 82, 46, 82, 88]);
      box(pen, "#1b1f29", 41, 66, 18, 22, [9, 9, 0, 0]);
      box(pen, "#cfd5df", 48, 8, 4, 40);
      polygon(pen, colour, [52, 8, 86, 21, 52, 34]);
    });
  },

  /** A mod's cell: its letter on a plate, which has warning stripes if it is a hazard. */
  custom(pixels, glyph, { kind, hazard }) {
    return this.picture(`custom ${glyph} ${kind} ${hazard}`, pixels, 1, (pen) => {
      const colour = hazard ? "#ffc94d" : colourOf(kind);
      disc(pen, "#0006", 53, 54, 38);
      disc(pen, colour, 50, 50, 38);
      if (hazard) {
        Object.assign(pen, { strokeStyle: "#14161a", lineWidth: 14 });
        pen.setLineDash([15, 15]);
        pen.clip();
        pen.stroke();
        pen.setLineDash([]);
      }
      disc(pen, "#22262f", 50, 50, 28);
      caption(pen, glyph, hazard ? "#ff6b60" : colour, 50, 53, 38);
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
