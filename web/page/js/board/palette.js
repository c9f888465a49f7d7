// The board's colours. Each meaning also has a shape or a word, so none rests on colour alone.

/** @import { Hue } from "../engine/types.js" */

/** @type {Record<Hue, { colour: string, sign: string }>} The colours that a proof names, in either theme. */
export const HUES = {
  blue: { colour: "#8ec5ff", sign: "●" },
  orange: { colour: "#ffb066", sign: "▲" },
  pink: { colour: "#ffa8dc", sign: "■" },
  yellow: { colour: "#ffe95c", sign: "◆" },
  purple: { colour: "#c3a6ff", sign: "★" },
  turquoise: { colour: "#6fe3d6", sign: "▼" },
  brown: { colour: "#c9a183", sign: "+" },
};

const SHARED = {
  /** The ground of a mark that is spoken of. */
  leads: { safe: "#15803d", mine: "#c62828", guess: "#7e22ce" },
  hit: "#c62828",
  paper: "#ffffff",
  pencil: "#141a22",
  /** From a low risk to a high one. */
  heat: ["#a5dfb3", "#dcf0b4", "#fbeca5", "#fbc08c", "#f5948c"],
};

/** @type {(ground: string, ink: string) => [ground: string, ink: string]} */
const pair = (ground, ink) => [ground, ink];

const LIGHT = {
  ...SHARED,
  ground: "#ffffff",
  open: "#f1f3f6",
  hidden: "#c3cedc",
  hiddenEdge: "#9fadbf",
  ink: "#1c2430",
  soft: "#556070",
  flag: "#d32f2f",
  veil: "#ffffff88",
  marks: { safe: pair("#bfe8cc", "#15703a"), mine: pair("#f6d5d2", "#b3261e"), guess: pair("#e6d2fa", "#7e22ce") },
  numbers: ["", "#1d5fd6", "#19753a", "#c62828", "#3b2f9e", "#8a3a12", "#0b7285", "#1c2430", "#5b6675"],
  outlines: {
    doubt: "#e66a00",
    fault: "#d11a1a",
    click: "#1c2430",
    better: "#7e22ce",
    twin: "#7e22ce",
    unproven: "#1c2430",
  },
};

/** @type {typeof LIGHT} */
const DARK = {
  ...SHARED,
  ground: "#1b212a",
  open: "#242c37",
  hidden: "#56657a",
  hiddenEdge: "#3c4757",
  ink: "#e7ebf1",
  soft: "#a5b0bf",
  flag: "#ff8a80",
  veil: "#1b212a88",
  marks: { safe: pair("#234d36", "#7fe0a4"), mine: pair("#6b3034", "#ffb0a8"), guess: pair("#47306b", "#d2a6ff") },
  numbers: ["", "#7fb2ff", "#6fd494", "#ff8f87", "#bdaaff", "#f2b277", "#62d3e3", "#e7ebf1", "#a5b0bf"],
  outlines: {
    doubt: "#ffa14a",
    fault: "#ff7b70",
    click: "#ffffff",
    better: "#d2a6ff",
    twin: "#d2a6ff",
    unproven: "#ffffff",
  },
};

/** @typedef {typeof LIGHT} Palette */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const palette = () => (darkScheme.matches ? DARK : LIGHT);
