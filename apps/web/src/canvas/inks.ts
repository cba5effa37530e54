import { computed } from "@preact/signals";
import { isDark } from "../theme";
import { gradient } from "./scene";

const shadeCount = 256;

// Orange on blue stays apart for every kind of colour vision.
const light = {
  answer: "#e8690b",
  answerFill: "rgb(255 150 50 / 0.3)",
  track: "#ffb454",
  other: "#2553d9",
  otherFill: "rgb(37 83 217 / 0.1)",
  halo: "rgb(255 255 255 / 0.85)",
  text: "#1a2030",
  ground: "#fbfaf7",
  outline: "rgb(26 32 48 / 0.25)",
  outside: "rgb(205 202 194 / 0.85)",
  onTrack: "#2b1700",
  wall: gradient([[44, 42, 46]], 1),
  onWall: "#a9a5ad",
  /** The text colours for the low and the high end of `heat`. */
  onHeat: ["#1a2030", "#ffffff"],
  mask: gradient(
    [
      [255, 255, 255],
      [48, 58, 82],
    ],
    shadeCount,
  ),
  heat: gradient(
    [
      [246, 249, 253],
      [186, 216, 238],
      [112, 165, 222],
      [52, 98, 196],
      [34, 50, 130],
    ],
    shadeCount,
  ),
};

const dark: typeof light = {
  answer: "#ffa940",
  answerFill: "rgb(255 169 64 / 0.22)",
  track: "#ffb454",
  other: "#8db0ff",
  otherFill: "rgb(141 176 255 / 0.12)",
  halo: "rgb(12 15 22 / 0.8)",
  text: "#e9ecf4",
  ground: "#141822",
  outline: "rgb(233 236 244 / 0.25)",
  outside: "rgb(58 58 62 / 0.85)",
  onTrack: "#2b1700",
  wall: gradient([[128, 122, 116]], 1),
  onWall: "#16130f",
  onHeat: ["#e9ecf4", "#0c0f16"],
  // Bright is free in either theme, as in the picture that the mask came from.
  mask: gradient(
    [
      [52, 63, 90],
      [7, 9, 14],
    ],
    shadeCount,
  ),
  heat: gradient(
    [
      [24, 31, 54],
      [36, 62, 124],
      [62, 112, 196],
      [126, 176, 232],
      [214, 234, 250],
    ],
    shadeCount,
  ),
};

export type Inks = typeof light;

/** The theme's colours for canvases, which CSS cannot reach. */
export const inks = computed(() => (isDark.value ? dark : light));
