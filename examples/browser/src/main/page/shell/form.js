"use strict";

/** The set-up form. It shows a sitting's draft, and marks wherever that is not the game in play. */
const setupForm = {
  form: byId("setup"),
  LABELS: { preset: "Mode", level: "Levels", ignoreUnknown: "Unknown glyphs are floor" },

  label(name) {
    return this.LABELS[name] ?? titled(name);
  },

  /** Makes the fields that depend on the game. */
  build({ presets, settings, seats, hasLevels }) {
    const field = (name, options) => el("label", {}, this.label(name), options.length === 0
      ? el("input", { name, autocomplete: "off" })
      : el("select", { name }, options.map(([value, text]) => el("option", { value }, text))));
    byId("game-fields").replaceChildren(
      ...(presets.length > 1 ? [field("preset", presets.map((name) => [name, titled(name)]))] : []),
      ...settings.map(({ key, choices }) => field(key, choices.map((choice) => [choice, choice]))),
      ...(seats > 1 ? [field("seat", Array.from({ length: seats }, (_, seat) => [seat, `Player ${seat + 1}`]))] : []));
    byId("open-level").hidden = !hasLevels;
  },

  show(sitting) {
    const { settings, levels, ignoreUnknown, ...texts } = sitting.draft;
    const fields = this.form.elements;
    for (const [name, text] of Object.entries({ ...texts, ...settings })) {
      if (fields[name]) fields[name].value = text;
    }
    fields.ignoreUnknown.checked = ignoreUnknown;
    byId("level-options").hidden = levels.length === 0;
    byId("level-names").textContent = levels.map(({ name }) => name).join(", ");
    this.showDifferences(sitting);
    this.showReport(sitting.report);
  },

  /** The draft with what has been typed. */
  read(draft) {
    const fields = this.form.elements;
    return {
      ...draft,
      preset: fields.preset?.value ?? draft.preset,
      seat: Number(fields.seat?.value ?? draft.seat),
      seed: fields.seed.value,
      settings: Object.fromEntries(Object.keys(draft.settings).map((key) => [key, fields[key].value])),
      legend: fields.legend.value,
      ignoreUnknown: fields.ignoreUnknown.checked,
    };
  },

  showDifferences({ draft, setup }) {
    const differences = setups.differences(draft, setup);
    for (const field of this.form.querySelectorAll("input, select")) {
      field.classList.toggle("changed", differences.some(([name]) => name === field.name));
    }
    const played = differences.map(([name, text]) => `${this.label(name).toLowerCase()}: ${text || "none"}`).join("; ");
    say(byId("pending"), played && `Not started. The game in play has ${played}.`);
    byId("revert").hidden = differences.length === 0;
  },

  showReport({ field, notices, isProblem }) {
    for (const input of this.form.querySelectorAll("input, select")) {
      input.setAttribute("aria-invalid", String(isProblem && input.name === field));
      input.setAttribute("aria-errormessage", "notices");
    }
    byId("notices").replaceChildren(...notices.flatMap(({ message, before = "", at = "", after = "" }) => [
      el("p", { className: isProblem ? "problem" : "quiet" }, isProblem ? message : `Warning: ${message}`),
      ...(before + at + after ? [el("pre", {}, before, el("mark", {}, at || " "), after)] : []),
    ]));
  },
};
