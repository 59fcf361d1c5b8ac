"use strict";

/** The buttons of Galaxy Warriors. */
const galaxyActions = {
  /** Each command's group, label and key. */
  PLACES: {
    attack: ["Ship", "Attack", "a"], "apply-reactor": ["Ship", "Repair", "e"], restart: ["Ship", "Restart", "x"],
    grab: ["Grab", "All", "g"], "grab reactor": ["Grab", "Reactor", "t"], "grab crystal": ["Grab", "Crystal", "c"],
    "buy strength": ["Buy", "Strength", "s"], "buy armor": ["Buy", "Armor", "d"], "buy reactor": ["Buy", "Reactor", "f"],
  },

  groups(offered) {
    const buttons = offered.map((offer) => {
      if (offer.type === "jump") return { ...offer, group: "Jump", label: titled(offer.galaxy), className: offer.enemy };
      const [group, label, key] = this.PLACES[offer.command] ?? ["More", titled(offer.command)];
      return { ...offer, group, label, keys: key && [key] };
    });
    return ["Ship", "Jump", "Grab", "Buy", "More"]
      .map((title) => ({ title, width: 9, buttons: buttons.filter(({ group }) => group === title) }))
      .filter((group) => group.buttons.length > 0);
  },
};
