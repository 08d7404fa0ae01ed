// The setting that chooses the page's language.

import { isUp, site } from "../host.js";
import { capitalised, say } from "../language.js";
import { AUTOMATIC, fetchCatalogue, languageFor, OFFERED } from "../language-choice.js";
import { changeSettings, session } from "../session.js";
import { h } from "../ui/dom.js";
import { field, problemLine, select } from "../ui/page.js";

/** In that language, for a player who cannot read this one. @param {string} code */
const nameOf = (code) => capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export function languageField() {
  const problem = problemLine();
  const chosen = () => (OFFERED.includes(session.settings.language) ? session.settings.language : AUTOMATIC);
  /** @param {string} choice */
  async function choose(choice) {
    problem.textContent = "";
    // The page starts again in it, so it must be within reach.
    const catalogue = await fetchCatalogue(languageFor(choice)).catch(() => null);
    // A host with a new version has dropped this one's catalogues, and starting again takes up both.
    if (catalogue || (site ? await site.takeUpdate() : await isUp()))
      return changeSettings({ language: choice });
    menu.value = chosen();
    problem.textContent = say("That language could not be fetched. Try again when you are online.");
  }
  /** @type {[string, string][]} */
  const named = OFFERED.map((code) => [code, nameOf(code)]);
  // Translators: the language that the browser is set to.
  const menu = select([[AUTOMATIC, say("Automatic")], ...named], chosen(), choose);
  for (const option of [...menu.options].slice(1)) option.lang = option.value;
  return h("div", {}, field(say("Language"), menu), problem);
}
