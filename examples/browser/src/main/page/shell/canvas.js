"use strict";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const FONT = 'system-ui, "Liberation Sans", sans-serif';

const mix = (from, to, share) => from + (to - from) * share;

/** A number from 0 to 1 that depends only on its arguments, for scenery. It is never the game's chance. */
function noise(a, b = 0) {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** A lasting colour, as #rrggbb, for a kind of thing that a mod has added. */
function colourOf(name) {
  const colours = ["#ff9ecb", "#7fe0ee", "#c6e66b", "#ffab70", "#b9a4ff", "#6fe3b4", "#ffe27a"];
  return colours[[...name].reduce((sum, letter) => sum * 31 % 9973 + letter.codePointAt(0), 0) % colours.length];
}

/** Sizes a canvas to the screen's own pixels, and gives its pen, cleared. */
function freshPen(canvas) {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  return pen;
}

function painted(width, height, paint) {
  const canvas = el("canvas", { width, height });
  paint(canvas.getContext("2d"));
  return canvas;
}

function box(pen, colour, x, y, width, height, radius = 0) {
  pen.fillStyle = colour;
  if (radius === 0) return pen.fillRect(x, y, width, height);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A light that fades from a colour, given as #rrggbbaa, to nothing. */
function glow(pen, colour, x, y, radius) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour.slice(0, 7)}00`);
  disc(pen, light, x, y, radius);
}

/** Fills the shape whose corners are given as x, y, x, y... */
function polygon(pen, colour, corners) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let i = 0; i < corners.length; i += 2) pen.lineTo(corners[i], corners[i + 1]);
  pen.fill();
}

function caption(pen, text, colour, x, y, size, widest) {
  Object.assign(pen, { font: `bold ${size}px ${FONT}`, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { lineWidth: size / 5, strokeStyle: "#000c", fillStyle: colour });
  pen.strokeText(text, x, y, widest);
  pen.fillText(text, x, y, widest);
}
