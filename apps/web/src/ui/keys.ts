import type { Point } from "../canvas/frame";

/** The direction of each arrow key. */
export const arrowKeys: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The key in lower case. A letter of another script counts as the Latin one in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith("Key");
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}
