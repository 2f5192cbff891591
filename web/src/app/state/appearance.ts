/** Language, theme and projector mode. Each follows the browser until the user chooses. */

import { computed, effect, signal } from "@preact/signals";
import { LANGUAGES, language } from "../../i18n/language";
import { DARK, LIGHT, type Palette } from "../../plots/palette";
import { preference } from "./storage";
import { setView, view } from "./store";

function matching(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  return matches;
}

const prefersDark = matching("(prefers-color-scheme: dark)");
const isLargeWindow = matching("(width >= 110rem) and (height >= 56rem)");

const theme = preference("theme", ["auto", "light", "dark"]);
const chosenLanguage = preference("language", ["auto", ...LANGUAGES]);
export const size = preference("size", ["usual", "projector"]);

export const isDark = computed(() =>
  theme.value === "auto" ? prefersDark.value : theme.value === "dark",
);

/** Every length on the page is in rem, so this one factor enlarges them all. */
const scale = computed(
  () => (isLargeWindow.value ? 1.2 : 1) * (size.value === "projector" ? 1.25 : 1),
);

export const palette = computed<Palette>(() => ({
  ...(isDark.value ? DARK : LIGHT),
  zoom: scale.value * (size.value === "projector" ? 1.1 : 1),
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
  document.documentElement.style.fontSize = `${100 * scale.value}%`;
});
