import { computed, effect, signal } from "@preact/signals";
import { kept } from "./kept.js";

const systemsDark = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(systemsDark.matches);
systemsDark.addEventListener("change", () => (isSystemDark.value = systemsDark.matches));

export const theme = kept<"system" | "light" | "dark">("theme", "system");
export const isDark = computed(() => (theme.value === "system" ? isSystemDark.value : theme.value === "dark"));

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
