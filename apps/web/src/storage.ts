// Local storage, for small things. Browsers may refuse it, and the page then works on without.

const prefix = "gridsolve.";

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function loadText(key: string): string | undefined {
  return unlessRefused(() => localStorage.getItem(prefix + key)) ?? undefined;
}

export function storeText(key: string, text: string): void {
  unlessRefused(() => localStorage.setItem(prefix + key, text));
}

export function storedKeys(): string[] {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
