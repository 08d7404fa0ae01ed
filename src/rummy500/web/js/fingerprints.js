// Checks a deal against the fingerprint that this device was shown while the hand was in play.

import { deviceMemory } from "./device-memory.js";
import { sha256 } from "./sha256.js";

/** @typedef {{deck: string[], salt: string | null, fingerprint: string | null}} Deal a file may lack the last two */

const HANDS_KEPT = 300;
const remembered = deviceMemory("fingerprints", HANDS_KEPT);

/** @param {string} game @param {number} hand */
const seenFor = (game, hand) => remembered.get(`${game}/${hand}`);

/** The first one shown stands. @param {string} game @param {number} hand @param {string} fingerprint */
export function rememberFingerprint(game, hand, fingerprint) {
  if (!seenFor(game, hand)) remembered.set(`${game}/${hand}`, fingerprint);
}

/** What is hashed. @param {Deal} deal */
export const lineOf = ({ salt, deck }) => [salt, ...deck].join(" ");

/** @param {string} game @param {number} hand @param {Deal} deal @returns {"none" | "wrong" | "changed" | "seen" | "fits"} */
export function checkDeal(game, hand, deal) {
  if (!deal.salt || !deal.fingerprint) return "none";
  if (sha256(lineOf(deal)) !== deal.fingerprint) return "wrong";
  const seen = seenFor(game, hand);
  if (!seen) return "fits";
  return seen === deal.fingerprint ? "seen" : "changed";
}
