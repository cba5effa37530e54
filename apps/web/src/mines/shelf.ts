import { errorNotices } from "../reading/doubts";
import { loadText } from "../storage";
import { Notices } from "../ui/notices";

export const notices = new Notices();

/** What version 1 kept under `key`. The entry is never changed, even if it cannot be read. */
export function fromVersion1<Saved>(
  key: string,
  parse: (text: string) => Saved,
): Saved | undefined {
  const text = loadText(key);
  try {
    return text === undefined ? undefined : parse(text);
  } catch (error) {
    notices.show(...notices.list.value, ...errorNotices(error));
    return undefined;
  }
}
