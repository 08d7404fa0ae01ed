// Puts sentences into the player's language. docs/contributing/languages.md says how to write one.

/** @typedef {Record<string, string | number>} Blanks */

const CONTEXT_ENDS = "\x04"; // as in gettext
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** The page's language. It is set before any module with sentences runs. */
export let language = "en";
/** For dates and numbers: the browser's own kind of that language, such as es-MX. */
export let locale = "en";
/** Each translation's forms, by its English. @type {Map<string, string[]>} */
let catalogue = new Map();

/** @param {string} code @param {Map<string, string[]> | null} translations null leaves the page in English */
export function useLanguage(code, translations) {
  if (translations) [language, catalogue] = [code, translations];
  const preferred = globalThis.navigator?.languages ?? [];
  locale = preferred.find((each) => `${each}-`.startsWith(`${language}-`) && isTag(each)) ?? language;
}

/** Some systems give such as en-US@posix, which every date and number would refuse. @param {string} code */
function isTag(code) {
  try {
    return Boolean(Intl.getCanonicalLocales(code));
  } catch {
    return false;
  }
}

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (first) => first.toLocaleUpperCase(language));

/** `{The_card}` is `{the_card}` with a capital. @param {string} text @param {Blanks} blanks */
const filled = (text, blanks) =>
  text.replace(/\{(\w+)\}/g, (blank, /** @type {string} */ name) => {
    const value = String(blanks[name.toLowerCase()] ?? blank);
    return name === name.toLowerCase() ? value : capitalised(value);
  });

/** A catalogue lists its forms in Unicode's order. @param {string[]} forms @param {number} count */
function formFor(forms, count) {
  const rules = new Intl.PluralRules(language);
  const used = PLURAL_ORDER.filter((kind) =>
    rules.resolvedOptions().pluralCategories.some((has) => has === kind),
  );
  return forms[Math.min(used.indexOf(rules.select(count)), forms.length - 1)];
}

/** @param {string} key @param {string | null} many @param {Blanks} blanks */
function translated(key, many, blanks) {
  const [forms, count] = [catalogue.get(key), Number(blanks.count)];
  if (forms) return filled(many ? formFor(forms, count) : forms[0], blanks);
  return filled(many && count !== 1 ? many : key.slice(key.indexOf(CONTEXT_ENDS) + 1), blanks);
}

/** @param {string} text @param {Blanks} [blanks] */
export const say = (text, blanks = {}) => translated(text, null, blanks);

/** The blank `count` chooses the form. @param {string} one @param {string} many @param {Blanks & {count: number}} blanks */
export const sayCount = (one, many, blanks) => translated(one, many, blanks);

/** For English that means several things, such as "Meld". @param {string} context @param {string} text @param {Blanks} [blanks] */
export const sayIn = (context, text, blanks = {}) => translated(context + CONTEXT_ENDS + text, null, blanks);

/** Puts nodes into the blanks that a sentence still has. @template T @param {string} text @param {Record<string, T>} nodes */
export const around = (text, nodes) =>
  text.split(/(\{\w+\})/).map((part) => {
    const name = part.slice(1, -1);
    return part === `{${name}}` && Object.hasOwn(nodes, name) ? nodes[name] : part;
  });

/** @param {Intl.ListFormatType} type */
const listFormat = (type) => new Intl.ListFormat(language === "en" ? "en-GB" : language, { type });

/** "Ada, Ben and Cy". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const listed = (items, type = "conjunction") => listFormat(type).format(items);

/** The same, with each item made into a node. @template T @param {string[]} items @param {(item: string) => T} node */
export const listedAs = (items, node) =>
  listFormat("conjunction")
    .formatToParts(items)
    .map(({ type, value }) => (type === "element" ? node(value) : value));

/** The host's answer, with each sentence that came in parts put together. @param {any} value @returns {any} */
export function inWords(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(inWords);
  if (Array.isArray(value.$say)) return translated(value.$say[0], value.$say[1], inWords(value.$say[2]));
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, inWords(part)]));
}
