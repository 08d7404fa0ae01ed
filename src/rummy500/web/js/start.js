// The page's first module: it fetches the player's language, so that every other one can speak it at once.

import { language, say, useLanguage } from "./language.js";
import { fetchCatalogue, wanted } from "./language-choice.js";

async function start() {
  useLanguage(wanted, await fetchCatalogue(wanted).catch(() => null));
  document.documentElement.lang = language;
  const tooOld = document.querySelector(".too-old:not([hidden])");
  if (tooOld) tooOld.textContent = say(String(tooOld.textContent).trim());
  else await import("./main.js");
}

start();
