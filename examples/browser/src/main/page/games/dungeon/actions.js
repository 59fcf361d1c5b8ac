"use strict";

/** The dungeon's buttons. */
const dungeonActions = {
  KEYS: { up: ["ArrowUp", "w"], down: ["ArrowDown", "s"], left: ["ArrowLeft", "a"], right: ["ArrowRight", "d"], wait: [" "] },

  groups(offered) {
    const buttons = offered.map((offer) => ({ ...offer, label: titled(offer.command), keys: this.KEYS[offer.command] }));
    return [{ title: "Step", className: "cross", buttons }];
  },
};
