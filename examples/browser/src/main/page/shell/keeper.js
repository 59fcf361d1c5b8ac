"use strict";

/** Keeps a sitting's game in the browser, and the one before it. If it cannot, it says so once, and play goes on. */
class Keeper {
  static DELAY = 1000;
  static hasComplained = false;
  timer = 0;

  constructor(sitting) {
    this.sitting = sitting;
    this.key = `referee.${sitting.id}`;
    /** The stored text as this tab last knew it. Any other was put there by another tab. */
    this.known = this.read(this.key);
    this.previous = this.read(`${this.key}.previous`);
  }

  /** Has the game saved soon. */
  touch() {
    this.timer ||= setTimeout(() => this.flush(), Keeper.DELAY);
  }

  flush() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    const stored = this.read(this.key);
    if (stored !== null && stored !== this.known) {
      this.setAside(stored);
      message.problem(`${this.sitting.game.title} was also played in another tab. That game is now under Previous game.`);
    }
    const text = JSON.stringify(records.of(this.sitting));
    this.known = this.write(this.key, text) ? text : stored;
    if (this.known === text && Keeper.hasComplained) {
      Keeper.hasComplained = false;
      message.show("The game is being kept again.");
    }
  }

  setAside(text) {
    this.previous = text;
    this.write(`${this.key}.previous`, text);
    if (this.sitting.isShown) byId("previous").disabled = false;
  }

  read(key) {
    try {
      return localStorage.getItem(key);
    } catch (error) {
      this.complain(error);
      return null;
    }
  }

  write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  complain({ name }) {
    if (Keeper.hasComplained) return;
    Keeper.hasComplained = true;
    const cause = name === "QuotaExceededError" ? "is full" : "is blocked";
    message.problem(`The browser's storage ${cause}, so this game is not being kept. Play on, and use Export to keep it.`);
  }
}
