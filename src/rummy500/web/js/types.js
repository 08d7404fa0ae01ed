// The shapes of what a host sends.

/** Each switch by its name. @typedef {{target: number, partners: boolean} & Record<string, number | boolean>} Rules */
/** @typedef {{sections: [string, string, string[]][], values: [string, string][]}} Guide each section's topic, title and sentences */

/** @typedef {{name: string, group: string, group_title: string, title: string, summary: string, min?: number, max?: number, values?: number[]}} Switch */
/** @typedef {{title: string, tagline: string, name: string, portrait: string, on_home: boolean, searches: boolean}} Level */
/** @typedef {{title: string, setup: boolean, friends: boolean, dated: boolean, guided: boolean, resumed: boolean, again: string | null}} Mode */
/** @typedef {{preset: string, switches: Record<string, number | boolean>, seats: (string | null)[], names?: string[], hints: boolean} & Partial<Pace>} Setup */
/** @typedef {{days: boolean, clock: number}} Pace */
/** @typedef {{name: string, setup: Setup}} SavedRules */
/** @typedef {{url: string, qr: string[], named: {url: string, qr: string[]} | null, command: string | null}} Link */

/**
 * @typedef {object} Settings
 * @property {"slow" | "normal" | "fast"} speed
 * @property {string} language
 * @property {boolean} sound
 * @property {boolean} four_colour
 * @property {boolean} large_cards
 * @property {"suit" | "rank" | "melds"} sort
 * @property {string} felt
 * @property {string} back
 * @property {"short" | "long" | "longer" | "endless"} call_pause
 * @property {SavedRules[]} saved_rules
 * @property {boolean} lesson_seen
 * @property {number} ladder_target
 * @property {Setup | null} custom
 * @property {Setup | null} friends
 */

/**
 * @typedef {object} Unfinished
 * @property {boolean} replay a later try of a daily
 * @property {number} against the best total of a rival who is still in
 * @property {string} id
 * @property {string} mode
 * @property {string | null} date
 * @property {string} status
 * @property {string} preset
 * @property {boolean} house_rules it differs from its preset
 * @property {number} target
 * @property {number} seat
 * @property {boolean} shared
 * @property {string[]} names
 * @property {number[]} rivals their seats
 * @property {number[]} totals
 * @property {boolean} your_turn
 * @property {boolean} days
 * @property {boolean} stand_in
 * @property {boolean} invited to a rematch
 * @property {boolean} closes if the player leaves its lobby
 * @property {number} updated
 */

/**
 * @typedef {object} Session
 * @property {string} build
 * @property {string} name
 * @property {Settings} settings
 * @property {Record<string, Level>} levels
 * @property {Record<string, Mode>} modes
 * @property {Record<string, string>} kinds the titles of the statistics' rows
 * @property {Record<string, Rules>} presets
 * @property {Switch[]} switches
 * @property {Guide} guide to the standard rules
 * @property {Record<string, string[]>} cards their names
 * @property {string} next_opponent a level
 * @property {boolean} has_kernel
 * @property {boolean} has_games
 * @property {string | null} [public_url] only from a server
 * @property {string | null} [shared_url] where other devices reach the server
 * @property {string | null} [tunnelled_to] under `--share`, the server's address on its own computer
 * @property {string[]} pad_switches those that matter to a score pad
 * @property {{name: number, chat: number}} limits
 * @property {Unfinished[]} unfinished
 * @property {SeatNotice[]} claims
 */

/** @typedef {{name: string, level: string | null, open: boolean, presence: string | null, stand_in: boolean, veiled: boolean, resigned: boolean, ready: boolean, occupant: number, invited: boolean, declined_by: string, again: boolean | null}} Seat */
/** @typedef {{code: number, seat: number}} Ask */
/** @typedef {{number: number, seat: number, name: string, by: string | null, at: number}} Handover */
/** @typedef {{table: string, kind: "lost" | "waiting" | "refused" | "asked", name: string}} SeatNotice */
/**
 * @typedef {object} Door A table of friends from outside. If `seated`, it has only `table`.
 * @property {string} table
 * @property {boolean} seated
 * @property {{occupant: number, name: string, why: string | null}[]} people
 * @property {{code: number, name: string, state: string} | null} ask
 * @property {{name: string, can_take_back: boolean, done: boolean, handovers: Handover[]} | null} lost
 */
/** @typedef {{kind: string, seat: number, cards: string[], meld: number | null, deed: string | null, by_clock?: boolean}} TableEvent */
/** @typedef {{seats: number[], idle: number[], missed: number[], overdue: boolean, ends: number | null, timed_out: boolean, stopped: boolean, anyone_starts: boolean}} Waiting */
/** @typedef {{cards: string[], by: number[]}} Meld */
/** @typedef {{move: string, cards: string[]}} Play */
/** @typedef {{plays: Play[], why: string | null, fits?: boolean, veiled?: boolean}} Choice */
/** @typedef {{meld: Choice, layoffs: Choice[]}} Preview */
/** @typedef {{move: string, kind: string, cards: string[], number: number}} Advice */
/** @typedef {{words: string, lead: number, standing: string, rating: string, reason: string}} RatedOption */
/** @typedef {Advice & {words: string, reason: string, can_show: boolean, options: RatedOption[], selection: RatedOption[]}} Hint */
/** @typedef {{number: number, occupant: number, name: string, text: string}} ChatLine */
/** @typedef {{down: [string, number][], held: [string, number][], bonus: number, score: number}} SeatResult */
/** @typedef {{ending: string, by: number, deck: string[], salt: string, seats: SeatResult[]}} Result */

/**
 * @typedef {object} View
 * @property {number | null} turn
 * @property {string} phase
 * @property {number} dealer
 * @property {string[]} hand
 * @property {string[]} pile
 * @property {number[]} hand_sizes
 * @property {number} stock_size
 * @property {Meld[]} melds
 * @property {string | null} owed
 * @property {string | null} kept
 * @property {number[]} opening_missing
 * @property {boolean} must_open
 * @property {string[][]} known
 * @property {number[]} table_points
 * @property {number[]} totals
 * @property {number} hand_number
 * @property {string} fingerprint
 * @property {number} held_points
 * @property {string[][]} held_melds
 * @property {[number, string, string][]} moves the last few: the seat, the notation and the deed
 * @property {string | null} latest the mover's turn so far, in one short line
 */

/**
 * @typedef {object} Table
 * @property {string} build
 * @property {string} id
 * @property {number} number
 * @property {string} mode
 * @property {string | null} date
 * @property {"lobby" | "playing" | "over"} status
 * @property {string} preset
 * @property {Rules} rules
 * @property {string[]} special what differs from the standard rules, in sentences
 * @property {number} seat
 * @property {number | null} host
 * @property {boolean} shared several people play at this screen
 * @property {{ready: boolean, missed: View["moves"], callers: number[], step?: "landing" | "turning"} | null} cover `step` is the page's own
 * @property {boolean} [face_up] the page's own: in a replay, `view.known` holds whole hands
 * @property {number} maker
 * @property {boolean} is_rematch
 * @property {boolean} closes if this player leaves the lobby
 * @property {{players: number | null, words: string} | null} short_start
 * @property {{asks: Ask[], handovers: Handover[]} | null} claims
 * @property {number} noted the last handover that this player has been shown
 * @property {Seat[]} seats
 * @property {Link | null} invite
 * @property {boolean} hints
 * @property {string | null} watch the watch link's secret, once there is one
 * @property {number} watchers
 * @property {boolean} looks_away as the server has it
 * @property {boolean} hinted
 * @property {number} chat_read
 * @property {number} scores_seen
 * @property {Pace | null} pace
 * @property {Waiting | null} waiting
 * @property {string | null} trouble
 * @property {string | null} rematch
 * @property {number | null} resigned
 * @property {number | null} against once it is over, the best total of a rival who is still in
 * @property {boolean} replay a later try of a daily
 * @property {{stage: "choosing" | "chosen" | "playing_on", game: string | null, scores_then: number[], is_puzzle: boolean} | null} practice
 * @property {number[]} winners
 * @property {TableEvent | null} event
 * @property {string[]} order
 * @property {View | null} view
 * @property {{takes: Choice[], undo: boolean} | null} options
 * @property {{offered: boolean, why?: string | null, awaited: boolean, holds: boolean, alone: boolean} | null} call
 * @property {Result | null} result
 * @property {(Advice & {step: number, steps: number, text: string}) | null} lesson
 */

/** @typedef {Table & {view: View}} Dealt A table whose cards are out. */

/**
 * Fills `root` for one address. `signal` aborts when the player leaves it.
 * @typedef {(root: HTMLElement, parts: string[], signal: AbortSignal) => void | Promise<void>} Screen
 */

export {};
