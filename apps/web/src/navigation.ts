import { signal } from "@preact/signals";

export const viewNames = ["circle", "route", "mines"] as const;
export type ViewName = (typeof viewNames)[number];

export const currentView = signal<ViewName>("circle");

/** What follows the view's name in an address such as `#mines/v1/…`, until the view takes it. */
export const pendingLink = signal<string | undefined>(undefined);

function readAddress(): void {
  const [first, ...rest] = location.hash.slice(1).split("/");
  const view = viewNames.find((name) => name === first) ?? "circle";
  if (view === "mines" && rest.join("") !== "") {
    pendingLink.value = rest.join("/");
    // A reload must keep the game in progress, not deal the link's board again.
    history.replaceState(null, "", "#mines");
  }
  currentView.value = view;
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
}
