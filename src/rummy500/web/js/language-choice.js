// Which language the page is in. The host keeps the choice; the browser remembers it, to start in it.

const KEY = `rummy500 ${new URL(".", location.href).pathname} language`;

/** The setting's value for the browser's own language. */
export const AUTOMATIC = "auto";
export const OFFERED = ["en", ...(document.documentElement.dataset.languages?.match(/\S+/g) ?? [])];

/** @param {string} code */
const baseOf = (code) => code.split("-")[0].toLowerCase();

/** @param {string} choice */
export function languageFor(choice) {
  for (const code of [choice, ...navigator.languages]) {
    const found = OFFERED.includes(code) ? code : OFFERED.find((each) => baseOf(each) === baseOf(code));
    if (found) return found;
  }
  return "en";
}

/** @returns {string} */
export function rememberedChoice() {
  try {
    return localStorage.getItem(KEY) ?? AUTOMATIC;
  } catch {
    return AUTOMATIC;
  }
}

/** What the page asked for when it started, whether or not the catalogue came. */
export const wanted = languageFor(rememberedChoice());

/** Starts the page again if the player's choice is another language. @param {string} choice */
export function followChoice(choice) {
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    return; // It would start in the same language again, for ever.
  }
  if (languageFor(choice) !== wanted) location.reload();
}

/** @param {string} code */
export const catalogueAddress = (code) => new URL(`../languages/${code}.json`, import.meta.url).href;

/** @param {string} code @returns {Promise<Map<string, string[]>>} */
export async function fetchCatalogue(code) {
  if (code === "en") return new Map();
  const response = await fetch(catalogueAddress(code));
  if (!response.ok) throw new TypeError(`The catalogue ${code} is missing.`);
  return new Map(Object.entries(await response.json()));
}
