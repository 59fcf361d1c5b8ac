"use strict";

/**
 * Zombicide's buttons, which are those of the chosen survivor, with the chosen weapon and item. No choice moves on by
 * itself after an action, so that a second click never spends another survivor's turn or drops another item.
 */
class ZombicideActions {
  static VERBS = { use: "a", equip: "q", stow: "t", discard: "d" };
  weapons = new Map();
  items = new Map();
  carried = new Map();

  constructor(scene) {
    this.scene = scene;
  }

  groups(offered) {
    const { view, chosen } = this.scene;
    const survivor = view.survivors.find(({ name }) => name === chosen);
    const own = (wanted) => offered.filter((offer) => offer.survivor === chosen && offer.type === wanted);
    const targets = (offers) => offers.map((offer) => ({ ...offer, name: `${offer.type} ${offer.target}`, label: spaced(offer.target) }));
    const edition = `${view.round} ${chosen}`;
    const weapon = this.weaponOf(survivor, own("attack"));
    const item = this.itemOf(survivor);
    const verbs = Object.entries(ZombicideActions.VERBS).map(([verb, key]) => ({
      ...(own(verb).find((offer) => offer.item === item) ?? { refused: `${chosen} carries nothing.` }), name: verb, label: titled(verb), keys: [key],
    }));
    const search = { ...own("search")[0], name: "search", label: "Search", keys: ["s"] };
    const attacks = targets(own("attack").filter((offer) => offer.item === weapon.held));
    return [
      { name: "turn", title: chosen, width: 8, buttons: [search, weapon.button, ...this.turn(survivor, offered)] },
      { title: "Attack", edition, width: 3, keys: "1234567890", buttons: attacks },
      view.zones.length > 1 && { title: "Move", width: 9, keys: "fghjkl", buttons: targets(own("move")) },
      { title: "Items", edition, width: 8, keys: "zxcvm,.", buttons: this.itemButtons(survivor, item) },
      { title: "Item", width: 7, buttons: verbs },
      view.owed.length > 0 && this.owed(view.owed[0], offered),
    ].filter(Boolean);
  }

  turn({ name, actionsLeft }, offered) {
    const endRound = offered.find(({ type }) => type === "end-round");
    const living = this.scene.view.survivors.filter(({ alive }) => alive);
    const next = living[(living.findIndex((each) => each.name === name) + 1) % living.length] ?? { name };
    return [
      {
        name: "next", label: "Next", keys: ["n"], run: () => this.scene.choose(next.name),
        refused: next.name === name && "There is no other survivor.", className: actionsLeft === 0 && next.actionsLeft > 0 ? "due" : "",
      },
      { ...endRound, label: "End round", keys: ["e"], className: living.every((each) => each.actionsLeft === 0) ? "due" : "" },
    ];
  }

  /** The weapon that was picked, while it is in hand, or else the first that is. Bare hands are the empty name. */
  weaponOf({ name }, attacks) {
    const choices = [...new Set(attacks.map(({ item }) => item).filter(Boolean)), ""];
    const held = choices.includes(this.weapons.get(name)) ? this.weapons.get(name) : choices[0];
    const run = () => this.pick(this.weapons, name, choices[(choices.indexOf(held) + 1) % choices.length]);
    const refused = choices.length === 1 && "There is no other weapon to attack with.";
    return { held, button: { name: "weapon", label: titled(held || "bare-hands"), keys: ["w"], run, refused } };
  }

  /** The item that was picked. If it has gone, another takes its place only once something has been found. */
  itemOf({ name, hands, reserve }) {
    const carried = [...hands, ...reserve];
    if (!carried.includes(this.items.get(name)) && carried.length > (this.carried.get(name) ?? 0)) this.items.set(name, carried.at(-1));
    this.carried.set(name, carried.length);
    return this.items.get(name);
  }

  itemButtons({ name, hands, reserve }, picked) {
    return [...new Set([...hands, ...reserve])].map((item) =>
      ({ name: `item ${item}`, label: spaced(item), isChosen: item === picked, run: () => this.pick(this.items, name, item) }));
  }

  pick(choices, name, choice) {
    choices.set(name, choice);
    this.scene.sitting.showPanels();
  }

  owed({ type, survivor }, offered) {
    const verb = type === "discard" ? "discard" : "choose";
    const buttons = offered.filter((offer) => offer.survivor === survivor && offer.type === verb)
      .map((offer) => ({ ...offer, label: spaced((offer.target ?? offer.item).replace("plus-one-", "+1 ")) }));
    const title = `${survivor} must ${verb === "discard" ? "discard an item" : "choose a skill"}`;
    return { name: "owed", title, isOwed: true, edition: title, width: 13, keys: "yiop[]-", buttons };
  }
}
