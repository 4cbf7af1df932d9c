// Language, theme and the projector's full screen. The browser decides until the person does.

import { $ } from "./dom.js";
import { state, update } from "./state.js";
import { canvas } from "./view.js";
import { speak } from "./words.js";

/** Reads a setting, or changes it. Storage may be closed to an embedded page.
 * @param {string} name @param {string} [value] */
function setting(name, value) {
  try {
    if (value) localStorage.setItem(`gridlapse.${name}`, value);
    return localStorage.getItem(`gridlapse.${name}`);
  } catch {
    return value;
  }
}

const night = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} [choice] */
function applyTheme(choice) {
  const theme = setting("theme", choice) ?? (night.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  update({ dark: theme === "dark" });
}

/** @param {string} [choice] */
export function applyLanguage(choice) {
  const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag))?.slice(0, 2);
  const language = (setting("language", choice) ?? preferred) === "ko" ? "ko" : "en";
  $("language").lang = language === "ko" ? "en" : "ko";
  return speak(language);
}

/** @param {boolean} on */
function present(on) {
  document.body.classList.toggle("presenting", on);
  $("present").ariaPressed = String(on);
  if (on) canvas.focus({ focusVisible: false });
}

applyTheme();
night.onchange = () => applyTheme();
$("theme").onclick = () => applyTheme(state.dark ? "light" : "dark");
$("language").onclick = () => applyLanguage($("language").lang);
$("present").onclick = () => {
  const on = !document.body.matches(".presenting");
  present(on);
  // Where full screen is refused, as on an iPhone, the layout alone changes.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
};
document.onfullscreenchange = () => document.fullscreenElement || present(false);
