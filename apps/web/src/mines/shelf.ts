import { loadText, storeText } from "../storage";
import { Notices } from "../ui/notices";

export const notices = new Notices();

let hasWarned = false;

export function keep(key: string, text: string): void {
  if (storeText(key, text) || hasWarned) return;
  hasWarned = true;
  notices.show({ kind: "note", text: "This browser stores nothing, so a reload ends the game." });
}

/** Hands what was kept to `open`. If that fails, a copy is set aside before it is overwritten. */
export async function reopen(
  key: string,
  open: (text: string) => Promise<void> | void,
): Promise<boolean> {
  const text = loadText(key);
  if (text === undefined) return false;
  try {
    await open(text);
    return true;
  } catch (error) {
    storeText(`${key}.unread`, text);
    notices.showError(error);
    return false;
  }
}
