import { signal } from "@preact/signals";
import { loadText, storedKeys, storeText } from "../storage";
import { boardKinds, type Setup } from "./saved";

function keyOf({ rows, columns, mines, kind }: Setup): string {
  return `mines.best-milliseconds.${columns}x${rows}x${mines}.${kind}`;
}

export function bestTime(setup: Setup): number | undefined {
  return Number(loadText(keyOf(setup))) || undefined;
}

function listed(): { setup: Setup; milliseconds: number }[] {
  const found = storedKeys().flatMap((key) => {
    const [columns = 0, rows = 0, mines = 0] = key.match(/\d+/g)?.map(Number) ?? [];
    const setups = boardKinds.map((kind) => ({ rows, columns, mines, kind }));
    const setup = setups.find((candidate) => keyOf(candidate) === key);
    return setup ? [{ setup, milliseconds: bestTime(setup) ?? 0 }] : [];
  });
  return found.sort((a, b) => a.setup.mines - b.setup.mines);
}

export const bestTimes = signal(listed());

export function offerTime(setup: Setup, milliseconds: number): void {
  if (milliseconds >= (bestTime(setup) ?? Infinity)) return;
  storeText(keyOf(setup), String(milliseconds));
  bestTimes.value = listed();
}
