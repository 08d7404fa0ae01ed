// The answers to the requests in `api/past.py`.

/** @import { Deal } from "../fingerprints.js" */
/** @import { Meld } from "../types.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} kind
 * @property {string | null} date of a daily
 * @property {number} at
 * @property {"won" | "lost" | "resigned"} result
 * @property {number} total
 * @property {number | null} against null if every rival resigned
 * @property {string[]} rivals
 * @property {[string, number, boolean][]} standings around one screen: each seat's name and total, and whether it won
 * @property {number} hands
 * @property {number} own_hands
 * @property {boolean} hinted
 * @property {boolean} counts
 */

/**
 * @typedef {object} Figures
 * @property {string} kind
 * @property {number} games
 * @property {number} wins
 * @property {number} hinted
 * @property {number} streak
 * @property {number} best_streak
 * @property {number} hands
 * @property {number | null} points_a_hand
 * @property {{game: string, hand: number, score: number} | null} best_hand
 * @property {{at: number, won: boolean, points: number, average: number | null}[]} trend
 */

/** @typedef {{level: string, lowest: string, highest: string, has_puzzles: boolean, next: {level: string, habit: string, title: string} | null}} Estimate */
/** @typedef {{won: boolean, total: number, against: number, hands: number}} Par */

/**
 * @typedef {object} Coaching
 * @property {string[]} waiting the latest games that lack a review
 * @property {number} games
 * @property {number} hands
 * @property {number | null} lost_a_hand
 * @property {{hands: number, needed: number, hinted: number, estimate: Estimate | null}} level
 * @property {{habit: string, title: string, times: number, lost: number, positions: {game: string, hand: number, move: number}[]}[]} habits
 * @property {Figures["trend"]} trend
 */

/**
 * @typedef {object} Daily
 * @property {"open" | "begun" | "finished" | "deleted"} state
 * @property {(PastGame & {scores: number[][]}) | null} today
 * @property {Par | null} par null until it has been worked out
 * @property {number} streak
 * @property {number} best_streak
 * @property {PastGame[]} days empty unless the calendar was asked for
 */

/**
 * @typedef {object} Imported
 * @property {number} added
 * @property {number} resumed
 * @property {number} running
 * @property {number} uncounted
 * @property {number} days
 * @property {number} settings
 * @property {number} rules
 * @property {number} rules_left_out
 * @property {number} puzzles
 * @property {number} pads
 * @property {number} pads_left_out
 * @property {number} known
 * @property {number} unfinished
 * @property {number} refused
 * @property {{file: string, cause: string}[]} problems the first few
 */

/**
 * @typedef {object} Outline
 * @property {string[]} players
 * @property {boolean[]} unnamed whether each seat goes by "You"
 * @property {number} seat
 * @property {number[]} resigned
 * @property {boolean} partners
 * @property {{mode: string, date: string | null, at: number, unfinished: boolean, shared: boolean} | null} game null for a file
 */

/** What everyone at the table can see. @typedef {Omit<import("../types.js").View, "hand">} Board */

/** @typedef {{kind: string, seat: number, cards: string[], meld: number | null, deed: string, open_deed: string}} Move */
/** @typedef {Board & {move: Move | null, hands: string[][]}} Position */

/**
 * @typedef {object} HandResult
 * @property {number} number
 * @property {number[] | null} scores null if a file stops in the middle of the hand
 * @property {number[] | null} totals
 * @property {string | null} ending
 * @property {number} by
 * @property {number[]} winners
 */

/** @typedef {Outline & {hands: HandResult[], hand: number, positions: Position[], deal: Deal}} Viewing */

/**
 * @typedef {object} Mistake
 * @property {number} hand
 * @property {number} move
 * @property {Board & {hand: string[], hand_sizes: number[]}} position
 * @property {string[]} better
 * @property {string} played_text
 * @property {string} better_text
 * @property {string} reason
 * @property {string} habit_text
 * @property {number} points_lost
 */

/**
 * @typedef {object} Review
 * @property {number} lead
 * @property {number} luck
 * @property {boolean} against_mean
 * @property {number} decisions
 * @property {number} mistake_count
 * @property {number} points_lost
 * @property {{hand: number, lead: number, luck: number, points_lost: number}[]} hands
 * @property {{hand: number, move: number, lead: number}[]} graph
 * @property {Mistake[]} mistakes
 */

/** @typedef {Outline & {finished: number[], left_out: number[], review: Review | null, problem: string | null}} Reviewed */

export {};
