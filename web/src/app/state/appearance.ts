/** Language, theme and projector mode. Each follows the browser until the user chooses. */

import { computed, effect, signal } from "@preact/signals";
import { LANGUAGES, language } from "../../i18n/language";
import { DARK, LIGHT, type Palette } from "../../plots/palette";
import { preference } from "./storage";
import { setView, view } from "./store";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(darkQuery.matches);
darkQuery.onchange = () => {
  prefersDark.value = darkQuery.matches;
};

const theme = preference("theme", ["auto", "light", "dark"]);
const chosenLanguage = preference("language", ["auto", ...LANGUAGES]);
export const size = preference("size", ["usual", "projector"]);

export const isDark = computed(() =>
  theme.value === "auto" ? prefersDark.value : theme.value === "dark",
);

export const palette = computed<Palette>(() => ({
  ...(isDark.value ? DARK : LIGHT),
  zoom: size.value === "projector" ? 1.4 : 1,
}));

export function toggleTheme(): void {
  const wantsDark = !isDark.value;
  theme.value = wantsDark === prefersDark.value ? "auto" : wantsDark ? "dark" : "light";
}

export function toggleLanguage(): void {
  chosenLanguage.value = language.value === "en" ? "zh" : "en";
  if (view.value.lang !== "auto") setView({ lang: chosenLanguage.value });
}

effect(() => {
  const wanted = [view.value.lang, chosenLanguage.value].find((choice) => choice !== "auto");
  const code = wanted ?? (navigator.language.startsWith("zh") ? "zh" : "en");
  language.value = code;
  document.documentElement.lang = code === "zh" ? "zh-Hans" : "en";
});

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.documentElement.dataset.size = size.value;
});
