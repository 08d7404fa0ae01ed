// Steps through a game's finished hands, at #/record/ID/HAND/MOVE. A file may name a seat after that.

import { askTheCoach, playAt } from "../coach/ask.js";
import { download } from "../host.js";
import { say, sayIn } from "../language.js";
import { signed } from "../numbers.js";
import { openDeal } from "../table/sheets/deck.js";
import { stillTable } from "../table/still.js";
import { button, fill, h, muted, p, setProps } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { backIfFrom, noteAddress } from "../ui/navigation.js";
import { attempt, problemLine, section, select, toggle } from "../ui/page.js";
import { proseAbout } from "../ui/pictures.js";
import { ending } from "./narration.js";
import { explainAbsence, showGame, showing, tableLink } from "./parts.js";
import { askAbout, replayAddress, reviewAddress } from "./source.js";
import { dotted, handTitle } from "./words.js";

/** @import { Screen } from "../types.js" */
/** @import { HandResult, Move, Viewing } from "./types.js" */

const PLAY_MS = 1000;
// Safari refuses to have the address changed many times a second.
const ADDRESS_MS = 350;

/** A game that was resigned before any hand was finished. @param {Viewing} viewing */
function unplayed({ players, resigned }) {
  const seats = players.map((name, seat) =>
    p(
      h("bdi", {}, name),
      resigned.includes(seat) && h("small", {}, " · ", sayIn("after a name", "resigned")),
    ),
  );
  const why = say("No hand was played to its end, and a record shows the cards of finished hands only.");
  return h("div", { class: "past-narrow" }, section(say("Resigned in the first hand"), seats, muted(why)));
}

class Viewer {
  /** @param {string} id @param {Viewing} viewing @param {AbortSignal} signal */
  constructor(id, viewing, signal) {
    this.id = id;
    this.viewing = viewing;
    this.signal = signal;
    this.step = 0;
    this.wantedHand = viewing.hand;
    this.table = stillTable(viewing);
    this.playing = 0;
    this.addressing = 0;
    this.problem = problemLine();
    this.board = h("div", {
      class: "replay-board",
      tabindex: 0,
      role: "group",
      "aria-label": say("The table"),
    });
    this.board.append(this.table.element);
    this.caption = h("p", { class: "replay-caption", "aria-live": "polite" });
    this.moves = h("ol", { class: "replay-moves", tabindex: 0, "aria-label": say("Moves") });
    this.faceUp = toggle(false, () => this.showHand(this.step));
    /** @type {[number, string][]} */
    const titles = viewing.hands.map(({ number, scores }) => [
      number,
      dotted(handTitle(number), !!scores && signed(scores[viewing.seat])),
    ]);
    this.hands = select(titles, viewing.hand, (number) => this.open(Number(number), 0));
    this.hands.ariaLabel = sayIn("deal", "Hand");
    /** @type {HTMLInputElement} */
    this.slider = h("input", {
      type: "range",
      "aria-label": sayIn("noun", "Move"),
      oninput: () => this.go(this.slider.valueAsNumber),
    });
    this.back = button(icon("back"), () => this.turn(-1), "", { "aria-label": say("Previous move") });
    this.next = button(null, () => this.turn(1), "primary");
    this.play = button(null, () => this.setPlaying(!this.playing));
    this.ask = button(say("Ask the coach"), () => this.askAboutMove());
    this.playOn = button(
      say("Play from here"),
      attempt(this.problem, () => this.playFromHere()),
    );
    this.setPlaying(false);
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    signal.addEventListener("abort", () => this.setPlaying(false));
  }

  get last() {
    return this.viewing.positions.length - 1;
  }

  /** @param {number} offset from the hand on show */
  hand(offset) {
    return this.viewing.hands.find(({ number }) => number === this.viewing.hand + offset);
  }

  layout() {
    const choices = h(
      "div",
      { class: "replay-choices" },
      this.hands,
      h("label", {}, say("Hands face up"), this.faceUp),
    );
    const onclick = () => openDeal(this.id, this.viewing.game, this.viewing.hand, this.viewing.deal);
    const title = say("Check the deal");
    const deal = button(icon("shield"), onclick, "", { title, "aria-label": title });
    const buttons = h("div", { class: "replay-buttons" }, deal, this.back, this.play, this.next);
    const coach = h("div", { class: "replay-coach" }, this.ask, this.playOn);
    const controls = h(
      "div",
      { class: "replay-controls" },
      this.problem,
      this.caption,
      this.slider,
      buttons,
      coach,
    );
    return h("div", { class: "replay" }, choices, this.board, this.moves, controls);
  }

  /** The one that was just made, or the first. */
  askAboutMove() {
    this.setPlaying(false);
    this.keepAddress();
    askTheCoach(this.id, this.viewing, Math.max(0, this.step - 1));
  }

  playFromHere() {
    const { hand, seat } = this.viewing;
    this.keepAddress();
    return playAt(this.id, { hand, seat, move: this.step, on: 1 });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.target === this.slider || event.target === this.hands || document.querySelector("dialog");
    if (!direction || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    this.turn(direction);
  }

  /** @param {boolean} on */
  setPlaying(on) {
    clearInterval(this.playing);
    this.playing = on ? setInterval(() => this.show(this.step + 1), PLAY_MS) : 0;
    fill(this.play, icon(on ? "pause" : "play"));
    this.play.ariaLabel = on ? say("Pause") : sayIn("a replay", "Play");
    if (on) this.show(this.step === this.last ? 0 : this.step + 1);
  }

  /** One move on or back, into the next hand if need be. @param {number} direction */
  turn(direction) {
    const step = this.step + direction;
    const beyond = (step < 0 || step > this.last) && this.hand(direction);
    if (beyond && this.wantedHand !== beyond.number) this.open(beyond.number, direction > 0 ? 0 : Infinity);
    else this.go(step);
  }

  /** @param {number} step */
  go(step) {
    this.setPlaying(false);
    this.show(step);
  }

  /** @param {number} number @param {number} step */
  async open(number, step) {
    this.setPlaying(false);
    this.wantedHand = number;
    await showing(this.problem, async () => {
      const viewing = await askAbout(this.id, "view", { hand: number });
      if (this.wantedHand !== number) return;
      this.viewing = { ...viewing, seat: this.viewing.seat };
      this.showHand(step);
    });
    if (this.wantedHand !== number) return;
    this.wantedHand = this.viewing.hand;
    this.hands.value = String(this.viewing.hand);
  }

  /** @param {Move | null} move */
  told(move) {
    const { players, seat, hand } = this.viewing;
    if (!move) return [say("Hand {number} is dealt", { number: hand })];
    const seen = this.faceUp.checked || move.seat === seat;
    return proseAbout(seen ? move.deed : move.open_deed, h("bdi", {}, players[move.seat]));
  }

  /** @param {number} step */
  showHand(step) {
    const items = this.viewing.positions.map(({ move }, index) => {
      const opens = ["draw", "take", "rummy"].includes(move?.kind ?? "");
      // The slider and the arrow keys reach every move, so these add no stops to the tab order.
      const line = h("button", { tabindex: -1, onclick: () => this.go(index) }, this.told(move));
      return h("li", { class: opens ? "opens" : null }, line);
    });
    fill(this.moves, items);
    this.show(step);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { viewing, last } = this;
    const step = Math.max(0, Math.min(last, wanted));
    const [position, hand] = [viewing.positions[step], /** @type {HandResult} */ (this.hand(0))];
    const isOver = step === last;
    this.step = step;
    if (isOver && this.playing) this.setPlaying(false);

    const { move, hands } = position;
    const faceUp = this.faceUp.checked || position.turn === null ? hands : undefined;
    this.table.show({ ...position, hand: hands[viewing.seat] }, { event: move, faceUp });
    fill(this.caption, h("span", {}, this.told(move), isOver && [" ", h("b", {}, ending(viewing, hand))]));
    this.showControls();
    clearTimeout(this.addressing);
    this.addressing = setTimeout(() => this.keepAddress(), ADDRESS_MS);
  }

  showControls() {
    const { step, last, moves } = this;
    setProps(this.slider, {
      max: last,
      "aria-valuetext": say("{part} of {whole}", { part: step, whole: last }),
    });
    this.slider.valueAsNumber = step;
    const isFinished = Boolean(this.hand(0)?.scores);
    [this.ask.disabled, this.playOn.disabled] = [!isFinished, !isFinished || step === last];
    setProps(this.back, { "aria-disabled": step === 0 && !this.hand(-1) });
    setProps(this.next, { "aria-disabled": step === last && !this.hand(1) });
    fill(this.next, step === last && this.hand(1) ? say("Next hand") : say("Next move"), icon("next"));
    moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = /** @type {HTMLElement} */ (moves.children[step]);
    item.setAttribute("aria-current", "step");
    item.scrollIntoView({ block: "nearest" });
  }

  keepAddress() {
    const { seat, hand } = this.viewing;
    if (!this.signal.aborted) noteAddress(replayAddress(this.id, seat, hand, this.step));
  }
}

/** @type {Screen} */
export async function viewerScreen(root, [id = "", hand, move, seat], signal) {
  /** @type {Viewing | undefined} */
  const viewing = await askAbout(id, "view", { hand }).catch((error) => explainAbsence(root, error));
  if (!viewing || signal.aborted) return;
  if (viewing.players[Number.parseInt(seat, 10)]) viewing.seat = Number(seat);
  if (!viewing.hands.length) return showGame(root, say("Replay"), id, viewing, [], unplayed(viewing));
  const viewer = new Viewer(id, viewing, signal);
  const save = attempt(viewer.problem, () => download(`records/${id}/text`));
  const actions = [
    h(
      "a",
      { class: "button", href: reviewAddress(id, viewing.seat), onclick: backIfFrom(`#/review/${id}`) },
      say("Review"),
    ),
    tableLink(id, viewing, say("Table")),
    viewing.game?.unfinished === false &&
      button([icon("download"), h("span", {}, say("Download"))], save, "", { "aria-label": say("Download") }),
  ];
  showGame(root, say("Replay"), id, viewing, actions, viewer.layout());
  root.classList.add("replaying");
  viewer.showHand(Number.parseInt(move, 10) || 0);
}
