// Turns what the player does into moves. The server says what is allowed, and why not.

import { faceOf } from "../../cards.js";
import { Refusal } from "../../host.js";
import { say } from "../../language.js";
import { cardCount } from "../../numbers.js";
import { confirmed } from "../../ui/dialog.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { spendTap } from "../../ui/taps.js";
import { FROM_STOCK, fromHand, fromPile, sendAhead } from "../motion/sending.js";
import { choosePlay } from "../sheets/chooser.js";
import { openOptions } from "../sheets/options.js";
import { HELD } from "../words.js";

/** @import { Choice, Play, Preview } from "../../types.js" */
/** @import { Connection } from "../../host.js" */
/** @import { Flights } from "../motion/flights.js" */
/** @import { Journey } from "../motion/sending.js" */
/** @import { TableState } from "../state.js" */

const SORTED = {
  suit: say("Sorted by suit."),
  rank: say("Sorted by rank."),
  melds: say("Sorted by melds."),
};
export const SHIFT_MS = 180;

export class Plays {
  /** True of the stand-in for this in a picture of a table. */
  isIdle = false;
  #pending = false;
  /** @type {{about: string, answer: Promise<Preview>} | null} */
  #lastPreview = null;
  #state;
  #connection;
  #flights;

  /** @param {TableState} state @param {Connection} connection @param {Flights} flights */
  constructor(state, connection, flights) {
    this.#flights = flights;
    this.#state = state;
    this.#connection = connection;
  }

  /** @param {string} key */
  toggle(key) {
    const { selected } = this.#state;
    if (!selected.delete(key)) selected.add(key);
    this.#state.hush();
    this.lightMelds();
  }

  clear() {
    this.#state.hint = null;
    this.#state.selected.clear();
    this.#state.hush();
    this.lightMelds();
  }

  forgetHand() {
    this.#lastPreview = null;
  }

  sort() {
    if (this.#state.table.cover) return;
    announce(SORTED[this.#state.hand.nextSort]);
    this.#state.hand.sort();
    this.#state.redraw(SHIFT_MS);
  }

  /** @param {string} key @param {number} step */
  shift(key, step) {
    const { hand } = this.#state;
    const index = Math.max(0, hand.keys.indexOf(key) + step);
    hand.move([key], index);
    hand.save();
    announce(
      say("Place {place} of {places}.", { place: hand.keys.indexOf(key) + 1, places: hand.keys.length }),
    );
    this.#state.redraw(SHIFT_MS);
  }

  /** Asks what the cards in play could do, so that the melds they fit light up. */
  async lightMelds() {
    const state = this.#state;
    const inPlay = () => (state.carried.length ? state.carried : state.selection);
    const [keys, number] = [inPlay(), state.table.number];
    state.preview = null;
    state.redraw();
    if (!keys.length || !state.isPlaying) return;
    const preview = await this.#preview(keys).catch(() => null);
    if (`${keys}` !== `${inPlay()}` || number !== state.table.number) return;
    state.preview = preview;
    state.redraw();
  }

  draw() {
    const { phase, stock_size } = this.#state.table.view;
    return this.#act([], phase === "draw" && stock_size ? FROM_STOCK : null, async () => {
      const text = say(
        "The stock is empty, so drawing ends the hand. Cards still held count against each player.",
      );
      const isLast = phase === "draw" && !stock_size;
      if (isLast && !(await confirmed(say("End the hand?"), text, say("End the hand"), say("Keep playing"))))
        return null;
      return "draw";
    });
  }

  /** A tap on the pile. @param {number} count the cards from the tapped one up; 0 beside the cards */
  pressPile(count) {
    const state = this.#state;
    if (state.isPlaying) return this.discard();
    const take = state.isDrawing ? state.table.options?.takes.at(-count) : null;
    if (!count) return this.clear();
    if (!take || take.why || count === 1 || state.armed === count) {
      return this.#act([], fromPile(count), async () => (take?.why ? refuse(take.why) : `take ${count}`));
    }
    const last = /** @type {Play | undefined} */ (take.plays.at(-1));
    const cards = cardCount(count);
    const text = !last
      ? say("Tap again to try to take {cards}.", { cards })
      : last.move.startsWith("layoff")
        ? say("Tap again to take {cards} to add to this meld.", { cards })
        : say("Tap again to take {cards} for this meld.", { cards });
    state.armed = count;
    return state.tell({ tone: "note", text, cards: last?.cards });
  }

  meld(keys = this.#state.selection) {
    return this.#act(keys, fromHand(keys, ".meld-area"), async () => {
      if (!keys.length) refuse(say("Select the cards of a set or a run first."));
      return pickFrom([(await this.#preview(keys)).meld], keys);
    });
  }

  /** @param {number} [number] the meld, from 1; without it, whichever fits */
  layOff(number, keys = this.#state.selection) {
    return this.#act(
      keys,
      fromHand(keys, number ? `.meld[data-number="${number}"]` : ".meld-area"),
      async () => {
        if (!this.#state.table.view.melds.length) refuse(say("There is no meld on the table to add to yet."));
        if (!keys.length) refuse(say("Select the cards to lay off first."));
        const { layoffs } = await this.#preview(keys);
        if (number) return pickFrom([layoffs[number - 1]], keys);
        const fitting = layoffs.filter((choice) => choice.fits || !choice.why);
        if (fitting.length || layoffs.length === 1) return pickFrom(fitting.length ? fitting : layoffs, keys);
        return refuse(
          keys.length > 1
            ? say("Together, those cards fit no meld on the table.")
            : say("That card fits no meld on the table."),
        );
      },
    );
  }

  /** Cards dropped on a meld. Open felt gets scarce, so those that make a meld of their own start one. @param {number} number @param {string[]} keys */
  dropOn(number, keys) {
    return this.#act(keys, null, async () => {
      const { meld, layoffs } = await this.#preview(keys);
      const layoff = layoffs[number - 1];
      return pickFrom([layoff.why && meld.plays.length ? meld : layoff], keys);
    });
  }

  discard(keys = this.#state.selection) {
    return this.#act(keys, fromHand(keys, ".pile"), async () => {
      if (keys.length === 1) return `discard ${faceOf(keys[0])}`;
      if (this.#state.isDrawing) refuse(say("Draw or take a card first."));
      return refuse(
        keys.length ? say("Select just one card to discard.") : say("Select the card to discard first."),
      );
    });
  }

  undo() {
    return this.#act([], null, async () => {
      const after = this.#state.table.number;
      await Promise.race([this.#connection.ask("undo", { after }), this.#state.nextEvent()]);
      return null;
    });
  }

  /** Asked again while it shows, it opens the options. */
  async hint() {
    const state = this.#state;
    if (state.busy || !state.table.hints) return;
    if (!state.canAct) return this.#showRefusal(this.#whyNotNow());
    if (state.remark?.closes && state.hint) return openOptions(state, this.#connection, state.hint);
    try {
      const { number } = state.table;
      const hint = await this.#connection.ask("hint");
      if (number !== state.table.number || state.table.cover || hint.forestalled) return;
      state.hint = hint;
      state.hush();
      announce(say("Hint: {move}. {reason}", { move: hint.words, reason: hint.reason }));
      state.redraw();
    } catch (error) {
      this.#showRefusal(error);
    }
  }

  closeHint() {
    this.#state.hint = null;
    this.#state.redraw();
  }

  /** Plays one move at a time. @param {string[]} keys @param {Journey | null} journey @param {() => Promise<string | null>} decide */
  async #act(keys, journey, decide) {
    const state = this.#state;
    if (!state.online) {
      const outcome = this.#pending
        ? say("There is no connection. Your last move is sent when it is back.")
        : say("There is no connection. Nothing was played.");
      return this.#showRefusal(outcome);
    }
    if (this.#pending || state.busy) return;
    this.#pending = true;
    spendTap();
    const after = state.table.number;
    const settle = journey && state.canAct ? sendAhead(this.#flights, journey) : null;
    try {
      if (!state.canAct) throw this.#whyNotNow();
      state.carried = keys;
      const move = await decide();
      // The table's news comes before the reply, and the player may act on it at once.
      if (move) await Promise.race([this.#connection.ask("move", { move, after }), state.nextEvent()]);
    } catch (error) {
      const { lesson } = state.table;
      // Cards that stayed selected would make the right ones a second mistake.
      if (lesson) state.selected.clear();
      this.#showRefusal(lesson && keys.length ? say("Not that. {step}", { step: lesson.text }) : error);
    } finally {
      this.#pending = false;
      state.carried = [];
      settle?.(state.table.number !== after);
    }
  }

  #whyNotNow() {
    const { table } = this.#state;
    const { turn } = table.view;
    if (table.status === "over" || turn === null) return new Refusal("illegal", say("The hand is over."));
    if (table.cover?.ready) return new Refusal("illegal", say("Show the hand first."));
    if (table.options && table.call?.holds) return new Refusal("illegal", HELD);
    const reason =
      turn === table.seat
        ? say("A computer plays your seat.")
        : say("It is {name}’s turn.", { name: table.seats[turn].name });
    return new Refusal("illegal", reason);
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    playSound("refused");
    this.#state.armed = 0;
    this.#state.refuse(error);
  }

  /** @param {string[]} keys */
  #preview(keys) {
    if (this.#state.isDrawing) refuse(say("Draw or take a card first."));
    const cards = keys.map(faceOf);
    const about = `${this.#state.table.number} ${cards}`;
    if (this.#lastPreview?.about !== about) {
      const answer = this.#connection.ask("preview", { cards });
      this.#lastPreview = { about, answer };
      answer.catch(() => {
        this.#lastPreview = null;
      });
    }
    return this.#lastPreview.answer;
  }
}

/** @param {string} why @returns {never} */
function refuse(why) {
  throw new Refusal("illegal", why);
}

/** The one move that these choices offer, or the one the player picks. @param {Choice[]} choices @param {string[]} keys */
async function pickFrom(choices, keys) {
  const plays = choices.flatMap((choice) => choice.plays);
  if (!plays.length) refuse(choices[0].why ?? "");
  return plays.length === 1 ? plays[0].move : choosePlay(plays, keys.map(faceOf));
}
