// What `rummy500 site` wrote into the page.

/** @import { Session } from "../types.js" */

/**
 * @typedef {object} Plan
 * @property {string} root the site's address
 * @property {string} name of its storage: sites under other paths of one origin keep apart
 * @property {string} build
 * @property {string | null} server for games with friends
 * @property {string} pyodide its folder
 * @property {{wasm: string, library: string, game: string}} parts
 * @property {number} size of the parts, in bytes
 * @property {Session} session a new player's
 */

const root = new URL(".", location.href);

/** @type {Plan} */
export const plan = {
  ...JSON.parse(document.getElementById("site")?.textContent ?? "{}"),
  root: root.href,
  name: `rummy500 ${root.pathname}`,
};
