/** A number for the eye: whole ones in full, and others to a few digits. */
export function shortNumber(value: number, digits = 6): string {
  if (Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(digits));
  const isPlain = Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 10 ** digits;
  return isPlain ? String(rounded) : rounded.toExponential();
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A chance in whole percent. Only a certainty shows as 0 or 100. */
export function percent(chance: number): number {
  if (chance <= 0 || chance >= 1) return Math.round(chance * 100);
  return clamp(Math.round(chance * 100), 1, 99);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
