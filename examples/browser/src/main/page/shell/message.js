"use strict";

/** What the page has to say of keeping, opening and sharing games. It stays until it is closed or replaced. */
const message = {
  show(text, { isProblem = false, button = "Close", onClose } = {}) {
    byId("message").className = isProblem ? "problem" : "";
    say(byId("message-text"), text);
    Object.assign(byId("message-close"), { textContent: button, hidden: false });
    byId("message-close").onclick = () => {
      this.hide();
      onClose?.();
    };
  },

  problem(text) {
    this.show(text, { isProblem: true });
  },

  hide() {
    byId("message-text").textContent = "";
    byId("message-close").hidden = true;
  },

  /** Hides all but a problem, once the player has moved on. */
  expire() {
    if (byId("message").className === "") this.hide();
  },
};
