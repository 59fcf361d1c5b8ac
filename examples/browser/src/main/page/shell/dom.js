"use strict";

/** The classes of the scenes, by the names that the list of games gives them. */
const SCENES = {};

const byId = (id) => document.getElementById(id);

/** Makes an element. Strings among the children become text nodes, so no data is ever read as markup. */
function el(tag, properties = {}, ...children) {
  const { style, data, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  Object.entries(style ?? {}).forEach(([name, value]) => element.style.setProperty(name, value));
  Object.assign(element.dataset, data);
  element.append(...children.flat(2).filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/** Replaces the children, and keeps the focus on the one with the same `data-name`, or else on the stage. */
function refill(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children);
  if (focused) {
    const same = [...parent.querySelectorAll("[data-name]")].find((each) => each.dataset.name === focused.dataset.name);
    (same ?? byId("stage")).focus({ preventScroll: true });
  }
}

/** Sets the text of a live region, unless it has it, as a screen reader would say it again. */
function say(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

function bar(share, colour) {
  const fill = el("i", { style: { width: `${Math.min(100, share * 100)}%`, ...(colour && { "--fill": colour }) } });
  return el("span", { className: "bar" }, fill);
}

const healthColour = (share) => (share > 0.5 ? "#6fdc8c" : share > 0.25 ? "#ffc94d" : "#ff6b60");

/** The cells of a status bar, from an object of labels and values. */
function statusCells(values) {
  return Object.entries(values).map(([label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", { data: { status: label } }, value)));
}

const spaced = (name) => name.replaceAll("-", " ");
const titled = (name) => name.charAt(0).toUpperCase() + spaced(name.slice(1));
