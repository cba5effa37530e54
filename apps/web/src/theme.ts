import { computed, effect, signal } from "@preact/signals";
import { loadText, storeText } from "./storage";

const systemQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemQuery.matches);
systemQuery.addEventListener("change", () => (systemIsDark.value = systemQuery.matches));

const choice = signal(loadText("theme"));

export const isDark = computed(
  () => choice.value === "dark" || (choice.value !== "light" && systemIsDark.value),
);

export function toggleTheme(): void {
  const wantsDark = !isDark.value;
  const named = wantsDark ? "dark" : "light";
  choice.value = wantsDark === systemIsDark.value ? "system" : named;
  storeText("theme", choice.value);
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
