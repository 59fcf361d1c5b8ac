"use strict";

/** The slider and the buttons around it. */
const timelinePanel = {
  show({ frame: { step, steps, firstStep, status }, isWatching }) {
    Object.assign(byId("slider"), { min: firstStep, max: steps, value: step });
    byId("step").textContent = `${step} / ${steps}`;
    byId("undo").ariaDisabled = String(step === firstStep);
    byId("redo").ariaDisabled = String(step === steps);
    byId("bot").ariaDisabled = String(status !== "ongoing");
    byId("bot").ariaPressed = String(isWatching);
  },
};

/** The latest narrated lines. They are added, not redrawn, so that a screen reader tells only the new ones. */
const logPanel = {
  told: 0,

  clear() {
    this.told = 0;
    byId("log").replaceChildren();
  },

  show({ frame: { told }, table }) {
    if (told === this.told) return;
    const log = byId("log");
    const { lines } = JSON.parse(table.log());
    log.append(...lines.slice(this.told - told).map(({ text }) => el("p", {}, text)));
    while (log.children.length > lines.length) log.firstChild.remove();
    lines.forEach(({ step }, i) => log.children[i].classList.toggle("latest", step === lines.at(-1).step));
    log.scrollTop = log.scrollHeight;
    this.told = told;
  },
};

/** What stays over the stage until the player answers: a choice that is owed, or the end of the game. */
const promptPanel = {
  ENDINGS: { won: "You win!", lost: "You lose", drawn: "A draw", abandoned: "You quit" },

  ending({ status, winner, seat }) {
    if (winner === undefined || winner === seat) return this.ENDINGS[status];
    return seat < 0 ? `Player ${winner + 1} wins!` : this.ENDINGS.lost;
  },

  show(sitting, owed) {
    const isOver = sitting.frame.status !== "ongoing" && !sitting.scene.isRealTime;
    if (!isOver && byId("ending").contains(document.activeElement)) keyRouter.giveBack();
    byId("ending").hidden = !isOver;
    byId("ending").firstElementChild.textContent = isOver ? this.ending(sitting.frame) : "";
    if (owed.length === 0) sitting.owed.clear();
    else sitting.owed.show(owed);
  },
};
