"use strict";

const SCENES = new Map(Object.entries({ tank: TankScene, dungeon: DungeonScene, galaxy: GalaxyScene, zombicide: ZombicideScene }));
const sittings = new Map();
let sitting;

function chooseGame() {
  const id = SCENES.has(location.hash.slice(1)) ? location.hash.slice(1) : "tank";
  if (sitting) {
    sitting.rest();
    setupForm.readInto(sitting.choices);
  }
  if (!sittings.has(id)) sittings.set(id, new Sitting(id, SCENES.get(id)));
  sitting = sittings.get(id);
  document.querySelectorAll("nav a").forEach((link) => (link.ariaCurrent = link.hash === `#${id}` ? "page" : null));
  sitting.enter();
  byId("stage").focus({ preventScroll: true });
}

/** Whether a key is meant for a control of the page rather than for the game. */
function isForControl({ target, key }) {
  if (target.closest("input, select, textarea, dialog")) return true;
  if (target.id === "log") return key.startsWith("Arrow") || key === " ";
  return (key === " " || key === "Enter") && target.closest("button, a") !== null;
}

const SHORTCUTS = new Map([
  ["u", () => sitting.nudge(-1)],
  ["r", () => sitting.nudge(1)],
  ["b", () => sitting.watch(!sitting.isWatching)],
]);

addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || isForControl(event)) return;
  const shortcut = SHORTCUTS.get(event.key.toLowerCase());
  const button = sitting.scene.isRealTime ? undefined : actionPanel.forKey(event.key);
  if (sitting.scene.keyDown?.(event)) return event.preventDefault();
  if (event.ctrlKey || !(shortcut || button)) return;
  event.preventDefault();
  if (shortcut) shortcut();
  else actionPanel.take(sitting, button);
});
addEventListener("keyup", (event) => sitting.scene.keyUp?.(event));
addEventListener("blur", () => sitting.scene.pause?.());
document.addEventListener("visibilitychange", () => document.hidden && sitting.scene.pause?.());
addEventListener("hashchange", chooseGame);

// After a click the keys belong to the game again. Whoever came by the keyboard keeps their place.
addEventListener("click", (event) => {
  const isTaken = event.target.closest("button, #slider") && !byId("export-dialog").open;
  if (event.detail > 0 && isTaken) byId("stage").focus({ preventScroll: true });
});

byId("undo").onclick = () => sitting.nudge(-1);
byId("redo").onclick = () => sitting.nudge(1);
byId("slider").oninput = (event) => sitting.seek(event.target.valueAsNumber);
byId("bot").onclick = () => sitting.watch(!sitting.isWatching);
byId("export").onclick = () => {
  sitting.rest();
  showExport(sitting);
};

setupForm.form.onsubmit = (event) => {
  event.preventDefault();
  sitting.startWith({});
};
setupForm.form.addEventListener("focusin", () => sitting.scene.pause?.());
byId("shuffle").onclick = () => sitting.startWith({ seed: "" });
byId("open-level").onclick = () => setupForm.form.elements.level.click();
byId("close-level").onclick = () => sitting.startWith({ levels: [] });
setupForm.form.elements.level.onchange = async () => {
  const opener = sitting;
  const levels = await setupForm.readLevels().catch((error) => {
    setupForm.report({ notices: [{ message: `The file cannot be read: ${error.message}`, before: "", at: "", after: "" }] }, true);
    return [];
  });
  if (levels.length > 0 && sitting === opener) sitting.startWith({ levels });
};

// The other panels grow and shrink, and the latest line must stay in view.
new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe(byId("log"));

chooseGame();
requestAnimationFrame(function animate(time) {
  requestAnimationFrame(animate);
  sitting.animate(time);
});
