// The names of the people around one screen, in the form for a custom game.

import { say } from "../language.js";
import { session } from "../session.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/page.js";

/** @import { Setup } from "../types.js" */

export const HERE = "here";

/** Each box shows only while its seat is a person's. What is typed goes into `setup.names`. @param {Setup} setup */
export function namesAtTheScreen(setup) {
  /** @type {HTMLElement[]} */
  const fields = [];

  /** @param {number} seat */
  function fieldFor(seat) {
    const number = seat + 1;
    const box = h("input", {
      type: "text",
      value: setup.names?.[seat] ?? "",
      placeholder: (!seat && session.name) || say("Player {number}", { number }),
      maxlength: session.limits.name,
      autocomplete: "off",
      dir: "auto",
      "aria-label": seat ? say("Name for seat {number}", { number }) : null,
      oninput() {
        const length = Math.max(number, setup.names?.length ?? 0);
        setup.names = Array.from({ length }, (_, at) =>
          at === seat ? box.value : (setup.names?.[at] ?? ""),
        );
      },
    });
    fields[seat] = seat
      ? field(say("Name"), box, say("Plays at this screen."))
      : field(say("Your name"), box, say("You play first."));
    fields[seat].classList.toggle("named-seat", seat > 0);
    return fields[seat];
  }

  function draw() {
    fields.forEach((element, seat) => {
      element.hidden = seat ? setup.seats[seat - 1] !== HERE : !setup.seats.includes(HERE);
    });
  }

  return { fieldFor, draw };
}
