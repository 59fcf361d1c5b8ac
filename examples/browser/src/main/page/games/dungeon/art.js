"use strict";

/** A picture for each thing in the dungeon. A mod's kind gets a plain shape, in its own colour and with its glyph. */
const dungeonArt = {
  CREATURES: ["player", "rat", "snake", "zombie", "hound", "ogre"],
  ITEMS: ["gold", "potion", "food", "weapon", "armor", "key"],
  FEATURES: ["door", "open-door", "locked-door", "trap"],
  COLOURS: {
    grey: "#8a8f98", white: "#f5f5f5", red: "#ef5350", green: "#66bb6a", yellow: "#ffd54f", blue: "#64a0ff", magenta: "#d074e8", cyan: "#4dd0e1",
  },
  plain: new Map(),

  creature(thing) {
    return this.picture(this.CREATURES, thing, (pen, colour) => {
      pen.imageSmoothingEnabled = false;
      pen.drawImage(sprites.paint("creature", { v: colour }), 0, 0, 100, 100);
      caption(pen, thing.glyph, "#fff", 80, 24, 40);
    });
  },

  item(thing) {
    return this.picture(this.ITEMS, thing, (pen, colour) => {
      polygon(pen, colour, [50, 10, 90, 50, 50, 90, 10, 50]);
      caption(pen, thing.glyph, "#fff", 50, 52, 42);
    });
  },

  feature(thing) {
    return this.picture(this.FEATURES, thing, (pen, colour) => {
      box(pen, `${colour}${thing.solid ? "ff" : "77"}`, 4, 4, 92, 92, thing.solid ? 4 : 34);
      caption(pen, thing.glyph, thing.solid ? "#fff" : colour, 50, 52, 60);
    });
  },

  picture(known, { kind, glyph, colour, solid }, paint) {
    if (known.includes(kind)) return sprites.get(kind);
    const key = [known[0], glyph, colour, solid].join();
    if (!this.plain.has(key)) this.plain.set(key, painted(100, 100, (pen) => paint(pen, this.COLOURS[colour])));
    return this.plain.get(key);
  },
};
