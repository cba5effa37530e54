import { computed, signal } from "@preact/signals";
import type { Frame } from "../canvas/frame";
import { type Inks, inks } from "../canvas/inks";
import {
  canvasFont,
  type Context,
  type Scene,
  strokeOutline,
  strokeWithHalo,
} from "../canvas/scene";
import { shortNumber } from "../ui/format";
import { maskPainter } from "./shading";
import { type Answer, mask, shown } from "./state";

type Circle = Answer["circles"][number];

const margin = { top: 16, right: 16, bottom: 4, left: 16 };
const labelFromPixels = 7;
const rulerFromPixels = 46;

/** The place in the answer of the circle that the visitor has picked from the list. */
export const picked = signal<number | undefined>(undefined);

export function largestOf(circles: readonly Circle[]): Circle | undefined {
  return circles.reduce<Circle | undefined>(
    (best, circle) => (circle.radius > (best?.radius ?? 0) ? circle : best),
    undefined,
  );
}

function drawRuler(context: Context, ink: Inks, reach: number, text: string): void {
  context.beginPath();
  context.moveTo(0, 0);
  context.lineTo(reach, 0);
  context.lineWidth = 1.5;
  context.stroke();
  context.fillStyle = ink.text;
  context.fillText(text, reach / 2, -10);
}

function drawCircles(
  context: Context,
  frame: Frame,
  ink: Inks,
  circles: readonly Circle[],
  offset: number,
  pickedIndex: number | undefined,
): void {
  const largest = largestOf(circles);
  context.font = canvasFont(12, 600);
  context.textAlign = "center";
  context.textBaseline = "middle";
  circles.forEach((circle, index) => {
    if (circle.x === null || circle.y === null) return;
    const center = frame.toScreen({ x: circle.x + offset, y: circle.y + offset });
    const reach = Math.max(circle.radius * frame.cellWidth, 1.5);
    const isLargest = circle === largest;
    context.save();
    context.translate(center.x, center.y);
    context.beginPath();
    context.arc(0, 0, reach, 0, 2 * Math.PI);
    context.fillStyle = isLargest ? ink.answerFill : ink.otherFill;
    context.fill();
    strokeWithHalo(
      context,
      isLargest ? ink.answer : ink.other,
      isLargest ? ink.halo : "transparent",
      isLargest ? 2.5 : 1.5,
    );
    context.fillStyle = context.strokeStyle;
    if (isLargest) {
      context.beginPath();
      context.arc(0, 0, Math.min(3.5, reach / 3), 0, 2 * Math.PI);
      context.fill();
      if (reach > rulerFromPixels) drawRuler(context, ink, reach, shortNumber(circle.radius, 4));
    }
    const name = String(index + 1);
    if (index === pickedIndex) {
      context.beginPath();
      context.arc(0, 0, reach + 5, 0, 2 * Math.PI);
      strokeWithHalo(context, ink.text, ink.halo, 2);
      context.fillStyle = ink.text;
    }
    if (circles.length > 1 && (reach > labelFromPixels || index === pickedIndex)) {
      context.fillText(name, isLargest ? -12 : 0, 0);
    }
    context.restore();
  });
}

const paintCells = computed(() => mask.value && maskPainter(mask.value, inks.value.mask));

export const scene = computed((): Scene | undefined => {
  if (!mask.value || !paintCells.value) return undefined;
  const { rows, columns } = mask.value;
  const [ink, pickedIndex] = [inks.value, picked.value];
  const circles = shown.value?.answer.circles ?? [];
  // The pixel model counts cells, whose middles lie half a cell from the lattice.
  const offset = shown.value?.question.settings.model === "pixel" ? 0.5 : 0;
  return {
    layout: { rows, columns, margin, stretch: 1 },
    paintCells: paintCells.value,
    paintOverlay: (context, frame) => {
      strokeOutline(context, frame, ink.outline);
      drawCircles(context, frame, ink, circles, offset, pickedIndex);
    },
  };
});
