// The board's colours. Each meaning also has a shape or a word, so none rests on colour alone.

const SHARED = {
  safe: "#15803d",
  guess: "#7e22ce",
  hit: "#c62828",
  paper: "#ffffff",
  pencil: "#141a22",
  /** From a low risk to a high one. */
  heat: ["#a5dfb3", "#dcf0b4", "#fbeca5", "#fbc08c", "#f5948c"],
  /** For the numbers of a proof in turn, and for the cells that several share. */
  shades: ["#b5d9ff", "#f9c6e0", "#d8c8ff", "#ffcfa3"],
  sharedShade: "#fff0a0",
};

const LIGHT = {
  ...SHARED,
  ground: "#ffffff",
  open: "#f1f3f6",
  hidden: "#bcc7d5",
  ink: "#1c2430",
  soft: "#556070",
  mine: "#b3261e",
  mineGround: "#f6d5d2",
  flag: "#d32f2f",
  veil: "#ffffff66",
  numbers: ["", "#1d5fd6", "#19753a", "#c62828", "#3b2f9e", "#8a3a12", "#0b7285", "#1c2430", "#5b6675"],
  outlines: { doubt: "#e66a00", fault: "#d11a1a", click: "#1c2430", better: "#7e22ce", twin: "#7e22ce" },
};

/** @type {typeof LIGHT} */
const DARK = {
  ...SHARED,
  ground: "#1b212a",
  open: "#242c37",
  hidden: "#536175",
  ink: "#e7ebf1",
  soft: "#a5b0bf",
  mine: "#ffb0a8",
  mineGround: "#6b3034",
  flag: "#ff8a80",
  veil: "#1b212a66",
  numbers: ["", "#7fb2ff", "#6fd494", "#ff8f87", "#bdaaff", "#f2b277", "#62d3e3", "#e7ebf1", "#a5b0bf"],
  outlines: { doubt: "#ffa14a", fault: "#ff7b70", click: "#ffffff", better: "#d2a6ff", twin: "#d2a6ff" },
};

/** @typedef {typeof LIGHT} Palette */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const palette = () => (darkScheme.matches ? DARK : LIGHT);
