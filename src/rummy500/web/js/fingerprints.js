// Checks a deal against the fingerprint that this device was shown while the hand was in play.

import { sha256 } from "./sha256.js";

/** @typedef {{deck: string[], salt: string | null, fingerprint: string | null}} Deal a file may lack the last two */

const KEY = "fingerprints";
const HANDS_KEPT = 300;

/** @returns {[string, string][]} each a game with a hand's number, and its fingerprint */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} game @param {number} hand */
const seenFor = (game, hand) => new Map(remembered()).get(`${game}/${hand}`);

/** The first one shown stands. @param {string} game @param {number} hand @param {string} fingerprint */
export function rememberFingerprint(game, hand, fingerprint) {
  if (seenFor(game, hand)) return;
  const kept = [...remembered(), [`${game}/${hand}`, fingerprint]].slice(-HANDS_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Storage is full or forbidden, so the check leaves the comparing to the player.
  }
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
