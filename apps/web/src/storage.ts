// Browsers may refuse storage, or run out of it. The page then works on without it.

export function loadText(key: string): string | undefined {
  try {
    return localStorage.getItem(`gridsolve.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the text was stored. */
export function storeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(`gridsolve.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
