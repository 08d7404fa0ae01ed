// What the table says. Cards are written as "9♣", which `prose` draws and `spoken` reads out.

import { nameOf, theCard } from "../cards.js";
import { listed, say, sayCount } from "../language.js";
import { modeOf } from "../modes.js";
import { pointCount } from "../numbers.js";
import { session } from "../session.js";
import { waitingPrompt } from "./features/pace/waiting.js";

/** @import { Dealt, Table } from "../types.js" */
/** @import { TableState } from "./state.js" */

export const HELD = say("One moment: the others may still call “Rummy!”.");
export const LOST = say("Connection lost. Trying again…");

/** @param {Table} table @param {number} seat */
export const isYou = (table, seat) => seat === table.seat && !table.cover;

/** For a label. A sentence needs one wording for say("You") and another for a name. @param {Table} table @param {number} seat */
export const who = (table, seat) => (isYou(table, seat) ? say("You") : table.seats[seat].name);

/** @param {Table} table @param {number[]} seats */
export const whoAll = (table, seats) => listed(seats.map((seat) => who(table, seat)));

/** @param {Table} table @param {number} seat */
export const isPartner = (table, seat) => table.rules.partners && seat === (table.seat + 2) % 4;

/** @param {Table} table @param {number} seat */
export const isFloating = ({ view }, seat) => Boolean(view && view.turn !== null && !view.hand_sizes[seat]);

/** A seat's mark: its initial, or its number where two share one. @param {Table} table @param {number} seat */
export function tagOf(table, seat) {
  const initials = table.seats.map(({ name }) => ([...name][0] ?? "").toUpperCase());
  const isShared = initials.some(
    (initial, other) =>
      other !== seat && (table.shared || other !== table.seat) && initial === initials[seat],
  );
  return isShared || !initials[seat] ? String(seat + 1) : initials[seat];
}

/** @param {Table} table @param {number} seat */
export function roleOf(table, seat) {
  const { level, presence, stand_in, resigned } = table.seats[seat];
  const roles = [
    isPartner(table, seat) && say("Partner"),
    level && session.levels[level].title,
    table.host === seat && say("Host"),
    resigned
      ? say("Resigned")
      : { connected: say("Here"), away: say("Away"), absent: say("Absent") }[presence ?? ""],
    stand_in && say("Computer plays"),
  ];
  return roles.filter(Boolean).join(" · ");
}

/** What even the smallest seat must show of its role. @param {Table} table @param {number} seat */
export function badgeOf(table, seat) {
  const { presence, stand_in, veiled, resigned } = table.seats[seat];
  const state = resigned
    ? say("Resigned")
    : stand_in || veiled
      ? say("Computer")
      : presence === "absent" && say("Absent");
  return [isPartner(table, seat) && say("Partner"), state, isFloating(table, seat) && say("Floating")]
    .filter(Boolean)
    .join(" · ");
}

/** Fills the name that the host's sentence about a seat leaves blank. @param {Table} table @param {number} seat @param {string} text */
const about = (table, seat, text) => text.replace("{name}", () => table.seats[seat].name);

/** The event that a message announces, for a screen reader. @param {Dealt} table */
export function narration(table) {
  const { event, view } = table;
  if (!event) return "";
  if (event.kind === "deal" && table.cover)
    return say("Hand {number} is dealt.", { number: view.hand_number });
  if (event.kind === "deal")
    return say("Hand {number} is dealt. You hold {cards}.", {
      number: view.hand_number,
      cards: view.hand.map(nameOf).join(", "),
    });
  return about(table, event.seat, event.deed ?? "");
}

/** For a screen reader, as the cover goes. @param {Dealt} table */
export const handInWords = ({ view }) =>
  view.hand.length ? say("You hold {cards}.", { cards: view.hand.map(nameOf).join(", ") }) : "";

/** @param {Dealt} table */
export function handEnding(table) {
  const { result, resigned, seats } = table;
  if (!result) {
    if (resigned === null) return "";
    return isYou(table, resigned)
      ? say("You resigned")
      : say("{name} resigned", { name: seats[resigned].name });
  }
  const { ending, by } = result;
  if (ending === "out")
    return isYou(table, by) ? say("You went out") : say("{name} went out", { name: seats[by].name });
  return ending === "stock" ? say("The stock ran out") : say("Stalemate");
}

/** By the player, or by any of the people around one screen. @param {Table} table */
export const isWonHere = ({ winners, seat, seats, shared }) =>
  winners.some((winner) => (shared ? !seats[winner].level : winner === seat));

/** @param {Table} table */
export function gameEnding(table) {
  const { winners } = table;
  if (modeOf(table).guided && table.resigned === null) return say("You know the game");
  if (winners.some((seat) => isYou(table, seat)))
    return table.rules.partners ? say("Your side wins") : say("You win");
  const names = whoAll(table, winners);
  return winners.length > 1 ? say("{names} win", { names }) : say("{name} wins", { name: names });
}

/** @param {Dealt} table */
const handIsOver = (table) => `${handEnding(table)}. ${say("The hand is over.")}`;

/** @param {Dealt} table */
function betweenHands(table) {
  if (!table.seats[table.seat].ready) return handIsOver(table);
  const slow = table.waiting?.seats ?? [];
  return slow.length
    ? say("Waiting for {names} to see the scores.", { names: whoAll(table, slow) })
    : say("Shuffling…");
}

/** @param {Dealt} table @param {number} turn */
export function othersTurn(table, turn) {
  const { name } = table.seats[turn];
  if (turn === table.seat) return say("Your turn is next.");
  const [mover] = table.view.moves.at(-1) ?? [];
  return mover === turn && table.view.latest
    ? about(table, turn, table.view.latest)
    : say("{name}’s turn.", { name });
}

/** @param {Dealt} table */
function ownTurn({ view, options, seat }) {
  const missing = view.opening_missing[seat];
  if (view.owed) return say("Your turn: play {the_card} that you took.", { the_card: theCard(view.owed) });
  if (view.must_open)
    return sayCount(
      "Your turn: put down {count} more point to open.",
      "Your turn: put down {count} more points to open.",
      { count: missing },
    );
  if (view.phase === "play" && missing)
    return say("Your turn: open with {points} if you can, then discard.", { points: pointCount(missing) });
  if (view.phase === "play")
    return view.melds.length
      ? say("Your turn: meld or lay off, then discard.")
      : say("Your turn: meld if you can, then discard.");
  const canTake = options?.takes.some((take) => !take.why && !take.veiled);
  if (!canTake && options?.takes.some((take) => take.veiled))
    return view.stock_size
      ? say("Your turn: draw, or try the pile.")
      : say("Your turn: try the pile, or draw to end the hand.");
  if (!view.stock_size)
    return canTake
      ? say("Your turn: take from the pile, or draw to end the hand.")
      : say("Your turn: draw to end the hand.");
  return canTake ? say("Your turn: draw, or take from the pile.") : say("Your turn: draw from the stock.");
}

/** Whose turn it is and what to do. @param {TableState} state */
export function prompt({ table, online, canAct, busy, picking, caller }) {
  const { view, event } = table;
  if (!online) return LOST;
  if (table.trouble) return table.trouble;
  if (busy && event?.kind === "deal") return say("Dealing…");
  if (table.practice && table.status === "over") return handIsOver(table);
  if (table.practice?.stage === "chosen") return say("Your choice is made. The table waits.");
  if (table.status === "over") return `${gameEnding(table)}.`;
  if (table.seats[table.seat].resigned) return say("You resigned, so a computer plays your seat.");
  if (table.seats[table.seat].veiled && view.turn !== null)
    return say("A computer finishes this hand. You play from the next.");
  const delay = !picking && waitingPrompt(table);
  if (delay) return delay;
  if (view.turn === null) return betweenHands(table);
  const the_card = theCard(view.pile.at(-1) ?? "JK");
  if (picking && caller !== null)
    return say("{name}, pick the meld that {the_card} goes on.", {
      name: table.seats[caller].name,
      the_card,
    });
  if (picking) return say("Rummy! Pick the meld that {the_card} goes on.", { the_card });
  if (canAct) return ownTurn(table);
  if (table.cover?.step === "landing") return narration(table);
  if (table.cover?.ready) {
    const { name } = table.seats[table.seat];
    return table.call?.offered
      ? say("Call “Rummy!”, or pass the screen to {name}.", { name })
      : say("Pass the screen to {name}.", { name });
  }
  if (table.call?.offered && table.call.awaited && (!table.options || table.call.holds))
    return say("Call “Rummy!” if {the_card} fits a meld.", { the_card });
  if (table.call?.holds) return say("A moment for calls of “Rummy!”…");
  if (event?.kind === "rummy") return narration(table);
  if (busy && event?.kind === "discard" && view.turn === table.seat) return narration(table);
  return othersTurn(table, view.turn);
}

/** For a player who wants to call and cannot. @param {Dealt} table */
export function tooLate({ view, seats, seat, call }) {
  const [caller = seat, move = ""] =
    view.moves.filter(([, each]) => /^(rummy|discard)/.test(each)).at(-1) ?? [];
  if (move.startsWith("rummy") && caller !== seat)
    return say("{name} called “Rummy!” first.", { name: seats[caller].name });
  if (!view.moves.length) return say("There is no discard to call yet.");
  return call?.why ?? say("Too late: that discard can no longer be called.");
}

/** A rule that bears on the player's turn just now, if any. @param {Dealt} table */
export function timelyNote(table) {
  const { view, rules } = table;
  if (view.phase === "draw") {
    const [caller = table.seat, move = "", deed = ""] = view.moves.at(-1) ?? [];
    if (move.startsWith("rummy") && caller !== table.seat) return about(table, caller, deed);
    if (!view.stock_size) return say("The stock is empty. Drawing from it ends the hand.");
    const isLast = view.stock_size === 1 && !rules.play_past_stock;
    return isLast ? say("One card is left. The hand ends after the turn that draws it.") : "";
  }
  if (!view.stock_size && !rules.play_past_stock)
    return say("The stock is used up, so the hand ends with this turn.");
  if (rules.floating && view.hand.length === 1)
    return view.owed ? "" : say("Discard your last card to go out. Only a discard ends the hand.");
  if (rules.last_discard && view.hand.length === 1) return say("To go out, you must discard your last card.");
  const isKept = view.kept && view.hand.includes(view.kept) && view.hand.some((card) => card !== view.kept);
  return view.kept && isKept
    ? say("{The_card} is yours to keep. It cannot go straight back.", { the_card: theCard(view.kept) })
    : "";
}

/** Until the first move, and so never over the cards being played. @param {Dealt} table */
export function practiceNote({ practice, view, number }) {
  if (practice?.stage !== "choosing" || number > 1) return "";
  if (practice.is_puzzle)
    return view.phase === "draw"
      ? say("What is best: draw, or take?")
      : say("Find the best way to finish this turn.");
  return view.phase === "draw"
    ? say("Choose your draw again, and the coach will grade it.")
    : say("Play the rest of this turn again, and the coach will grade it.");
}
