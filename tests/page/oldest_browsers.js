// Fails if the page uses what the oldest browsers in the README lack, by MDN's data. Run it after `npm ci`.
// It goes by names, so it misses a new feature that shares its name with an old one. For the language's own
// objects, tsconfig.json's `lib` covers that.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const ROOT = new URL("../../", import.meta.url);
const WEB = new URL("src/rummy500/web/", ROOT);
const MINIMUM = /Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/;
/** The page does well without these, or asks before it uses them. */
const OPTIONAL = new Set([
  "share",
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "forced-color-adjust",
  "field-sizing",
  "resize",
  "text-wrap",
  "user-select",
  "DecompressionStream", // only the site needs it, and names its own minimum
  "userActivation",
  "hasBeenActive",
  "requestPermission",
  "getNotifications",
  "showNotification",
  "wakeLock",
]);

const read = (path, base = WEB) => readFileSync(new URL(path, base), "utf8");
const [promise, safari, chrome, firefox] = read("README.md", ROOT).replace(/\s+/g, " ").match(MINIMUM);
assert.ok(read("index.html").includes(promise), `index.html must name ${promise}, as the README does`);

const number = (version) =>
  version
    .replace("≤", "")
    .split(".")
    .reduce((sum, part, place) => sum + part / 100 ** place, 0);
const isOld = (feature) =>
  Object.entries({ safari, safari_ios: safari, chrome, firefox }).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added, prefix, flags }) =>
          version_added && !prefix && !flags && number(version_added) <= number(oldest),
      ),
  );

/** The names that stand only for features that are too new. */
function tooNew(...groups) {
  const features = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const named = (keep) =>
    features.filter(([, feature]) => isOld(feature) === keep).map(([name]) => name.replace("_static", ""));
  const old = new Set(named(true));
  return new Set(named(false).filter((name) => !old.has(name) && !OPTIONAL.has(name)));
}

/** Of features that only some browsers will ever have, many names are everyday words. */
const standard = (group) => Object.values(group).filter((owner) => owner.__compat && isOld(owner));
const members = tooNew(...standard(api), ...standard(javascript.builtins));

const SEARCHES = {
  css: [
    [/^\s*([a-z][a-z-]+):\s/gm, tooNew(css.properties)],
    [/@([a-z-]+)/g, tooNew(css["at-rules"])],
    [/:([a-z][a-z-]+)/g, tooNew(css.selectors)],
    [
      /\s([a-z-]+)\(/g,
      tooNew(css.types, css.types.color, css.types.gradient, css.types["transform-function"]),
    ],
    [/\d(cq)(?:[whib]|min|max)\b|\d(r?lh)\b|(&)|@media[^{]*([<>])/g, null],
  ],
  js: [
    [/\.(\w+)\(/g, members],
    [
      /\b(?:navigator|document|window)\.(\w+)/g,
      tooNew(api.Navigator, api.Document, api.Window, api.Node, api.EventTarget),
    ],
    [/\bnew (?:Intl\.)?(\w+)/g, tooNew(api, javascript.builtins, javascript.builtins.Intl)],
    [/(\(\?<[=!])|(static \{)/g, null],
  ],
};

const files = readdirSync(WEB, { recursive: true }).filter((path) => /\.(css|js)$/.test(path));
const scripts = files.map((path) => read(path)).join("\n");
const isOurs = (name) =>
  new RegExp(`(^ +(async )?|function |const |class )${name}\\b *[({=]|[{ ]${name}[:,]`, "m").test(scripts);

const faults = files.flatMap((path) => {
  const text = read(path).replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  return SEARCHES[path.split(".").at(-1)].flatMap(([pattern, names]) =>
    [...text.matchAll(pattern)]
      .filter(([, name]) => !names || (names.has(name) && !(names === members && isOurs(name))))
      .map(([found]) => `${path}: ${found.trim()}`),
  );
});
assert.deepEqual([...new Set(faults)], [], `Too new for ${promise}`);
