/** A number for the eye: whole ones in full, and others to a few digits. */
export function shortNumber(value: number, digits = 6): string {
  if (Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(digits));
  const isPlain = Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 10 ** digits;
  return isPlain ? String(rounded) : rounded.toExponential();
}

/** The closest text of at most `length` characters, for a cell, if any: 191.5, 192, 19K or 2e-5. */
export function fittedNumber(value: number, length: number): string {
  const fitting = (text: (digits: number) => string): string | undefined =>
    [6, 5, 4, 3, 2, 1].map(text).find((candidate) => candidate.length <= length);
  const size = Math.abs(value);
  const wholeDigits = Math.min(21, Math.floor(Math.log10(Math.max(size, 1))) + 1);
  const bareFraction = length < 4 ? /^(-?)0\./ : /^(-?)\./;
  const plain = (digits: number): string =>
    String(Number(value.toPrecision(Math.max(digits, wholeDigits)))).replace(bareFraction, "$1.");
  if (size < 1) return fitting(plain) ?? (size < 0.01 ? value.toExponential(0) : plain(1));
  const compact = (maximumSignificantDigits: number): string =>
    size < 1e15
      ? value.toLocaleString("en", { notation: "compact", maximumSignificantDigits })
      : value.toExponential(maximumSignificantDigits - 1).replace("+", "");
  return fitting(plain) ?? (size < 1000 ? plain(1) : (fitting(compact) ?? compact(1)));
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
