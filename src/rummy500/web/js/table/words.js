// What the table says. Cards are written as "9♣", which `prose` draws and `spoken` reads out.

import { signOf } from "../cards.js";
import { modeOf } from "../modes.js";
import { counted } from "../numbers.js";
import { session } from "../session.js";

/** @import { Dealt, Table } from "../types.js" */
/** @import { TableState } from "./state.js" */

export const HELD = "One moment: the others may still call “Rummy!”.";
const LIST = new Intl.ListFormat("en-GB");

/** @param {Table} table @param {number} seat */
export const who = (table, seat) => (seat === table.seat ? "You" : table.seats[seat].name);

/** @param {Table} table @param {number[]} seats */
export const whoAll = (table, seats) => LIST.format(seats.map((seat) => who(table, seat)));

/** @param {Table} table @param {number} seat */
export const isPartner = (table, seat) => table.rules.partners && seat === (table.seat + 2) % 4;

/** @param {Table} table @param {number} seat */
export const isFloating = ({ view }, seat) => Boolean(view && view.turn !== null && !view.hand_sizes[seat]);

/** A seat's mark: its initial, or its number where two share one. @param {Table} table @param {number} seat */
export function tagOf(table, seat) {
  const initials = table.seats.map(({ name }) => ([...name][0] ?? "").toUpperCase());
  const isShared = initials.some(
    (initial, other) => other !== seat && other !== table.seat && initial === initials[seat],
  );
  return isShared || !initials[seat] ? String(seat + 1) : initials[seat];
}

/** @param {Table} table @param {number} seat */
export function roleOf(table, seat) {
  const { level, presence, stand_in, resigned } = table.seats[seat];
  const roles = [
    isPartner(table, seat) && "Partner",
    level && session.levels[level].title,
    table.host === seat && "Host",
    resigned ? "Resigned" : { connected: "Here", away: "Away", absent: "Absent" }[presence ?? ""],
    stand_in && "Computer plays",
  ];
  return roles.filter(Boolean).join(" · ");
}

/** What even the smallest seat must show of its role. @param {Table} table @param {number} seat */
export function badgeOf(table, seat) {
  const { presence, stand_in, resigned } = table.seats[seat];
  const state = resigned ? "Resigned" : stand_in ? "Computer" : presence === "absent" && "Absent";
  return [isPartner(table, seat) && "Partner", state, isFloating(table, seat) && "Floating"]
    .filter(Boolean)
    .join(" · ");
}

/** The event that a message announces, for a screen reader. @param {Dealt} table */
export function narration(table) {
  const { event, view } = table;
  if (!event) return "";
  if (event.kind === "deal")
    return `Hand ${view.hand_number} is dealt. You hold ${view.hand.map(signOf).join(", ")}.`;
  return `${who(table, event.seat)} ${event.deed}.`;
}

/** @param {Dealt} table */
export function handEnding(table) {
  if (!table.result) return table.resigned === null ? "" : `${who(table, table.resigned)} resigned`;
  const { ending, by } = table.result;
  if (ending === "out") return `${who(table, by)} went out`;
  return ending === "stock" ? "The stock ran out" : "Stalemate";
}

/** @param {Table} table */
export function gameEnding(table) {
  const { winners, seat } = table;
  if (modeOf(table).guided && table.resigned === null) return "You know the game";
  if (winners.includes(seat)) return table.rules.partners ? "Your side wins" : "You win";
  return `${whoAll(table, winners)} ${winners.length > 1 ? "win" : "wins"}`;
}

/** @param {Dealt} table */
function betweenHands(table) {
  if (!table.seats[table.seat].ready) return `${handEnding(table)}. The hand is over.`;
  const slow = table.seats.flatMap(({ presence, ready, stand_in }, seat) =>
    presence && presence !== "absent" && !ready && !stand_in ? [seat] : [],
  );
  return slow.length ? `Waiting for ${whoAll(table, slow)} to see the scores.` : "Shuffling…";
}

/** @param {Dealt} table @param {number} turn */
function othersTurn(table, turn) {
  const { name, presence, stand_in } = table.seats[turn];
  if (turn === table.seat) return stand_in ? "A computer is playing your seat." : "Your turn is next.";
  if (presence === "absent" && !stand_in) {
    const remedy = table.host === table.seat ? "Tap their seat to go on." : "The host can seat a computer.";
    return `${name} is absent. ${remedy}`;
  }
  const [mover] = table.view.moves.at(-1) ?? [];
  return mover === turn ? `${name}’s turn: ${table.view.latest}.` : `${name}’s turn.`;
}

/** @param {Dealt} table */
function ownTurn({ view, options, seat }) {
  const missing = view.opening_missing[seat];
  if (view.owed) return `Your turn: play the ${signOf(view.owed)} that you took.`;
  if (view.must_open) return `Your turn: put down ${counted(missing, "more point")} to open.`;
  if (view.phase === "play" && missing)
    return `Your turn: open with ${missing} points if you can, then discard.`;
  if (view.phase === "play")
    return `Your turn: meld${view.melds.length ? " or lay off" : " if you can"}, then discard.`;
  const canTake = options?.takes.some((take) => !take.why && !take.veiled);
  if (!canTake && options?.takes.some((take) => take.veiled))
    return view.stock_size
      ? "Your turn: draw, or try the pile."
      : "Your turn: try the pile, or draw to end the hand.";
  if (!view.stock_size) return `Your turn: ${canTake ? "take from the pile, or " : ""}draw to end the hand.`;
  return canTake ? "Your turn: draw, or take from the pile." : "Your turn: draw from the stock.";
}

/** Whose turn it is and what to do. @param {TableState} state */
export function prompt({ table, online, canAct, busy, picking }) {
  const { view, event } = table;
  if (!online) return "Connection lost. Trying again…";
  if (table.trouble) return table.trouble;
  if (busy && event?.kind === "deal") return "Dealing…";
  if (table.practice && table.status === "over") return `${handEnding(table)}. The hand is over.`;
  if (table.practice?.stage === "chosen") return "Your choice is made. The table waits.";
  if (table.status === "over") return `${gameEnding(table)}.`;
  if (table.seats[table.seat].resigned) return "You resigned, so a computer plays your seat.";
  if (view.turn === null) return betweenHands(table);
  const top = signOf(view.pile.at(-1) ?? "JK");
  if (picking) return `Rummy! Pick the meld that the ${top} goes on.`;
  if (canAct) return ownTurn(table);
  if (table.call?.offered && table.call.awaited && (!table.options || table.call.holds))
    return `Call “Rummy!” if the ${top} fits a meld.`;
  if (table.call?.holds) return "A moment for calls of “Rummy!”…";
  if (event?.kind === "rummy") return narration(table);
  if (busy && event?.kind === "discard" && view.turn === table.seat) return narration(table);
  return othersTurn(table, view.turn);
}

/** For a player who was picking a meld when the table moved on. @param {Dealt} table */
export const tooLate = (table) =>
  table.event?.kind === "rummy"
    ? `${who(table, table.event.seat)} called “Rummy!” first.`
    : "Too late: that discard can no longer be called.";

/** A rule that bears on the player's turn just now, if any. @param {Dealt} table */
export function timelyNote(table) {
  const { view, rules } = table;
  if (view.phase === "draw") {
    const [caller = table.seat, move = "", deed] = view.moves.at(-1) ?? [];
    if (move.startsWith("rummy") && caller !== table.seat) return `${who(table, caller)} ${deed}.`;
    if (!view.stock_size) return "The stock is empty. Drawing from it ends the hand.";
    const isLast = view.stock_size === 1 && !rules.play_past_stock;
    return isLast ? "One card is left. The hand ends after the turn that draws it." : "";
  }
  if (!view.stock_size && !rules.play_past_stock)
    return "The stock is used up, so the hand ends with this turn.";
  if (rules.floating && view.hand.length === 1)
    return view.owed ? "" : "Discard your last card to go out. Laying it off would leave you floating.";
  if (rules.last_discard && view.hand.length === 1) return "To go out, you must discard your last card.";
  const isKept = view.kept && view.hand.includes(view.kept) && view.hand.some((card) => card !== view.kept);
  return view.kept && isKept ? `The ${signOf(view.kept)} is yours to keep. It cannot go straight back.` : "";
}

/** Until the first move, and so never over the cards being played. @param {Dealt} table */
export function practiceNote({ practice, view, number }) {
  if (practice?.stage !== "choosing" || number > 1) return "";
  return view.phase === "draw"
    ? "Choose your draw again, and the coach will grade it."
    : "Play the rest of this turn again, and the coach will grade it.";
}
