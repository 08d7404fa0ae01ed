// The coach's options, each with its rating.

import { signed } from "../numbers.js";
import { h, muted, p } from "../ui/dom.js";
import { prose } from "../ui/pictures.js";

/** @import { RatedOption } from "../types.js" */

/** Two that are about as good differ by chance alone, so only the first has a figure. @param {RatedOption[]} options @param {string} [played] its words */
export function optionList(options, played) {
  const items = options.map(({ words, lead, standing, rating, reason }) =>
    h(
      "li",
      { class: standing, "aria-current": words === played || null },
      h("div", {}, p(prose(words)), h("small", {}, rating)),
      h("b", { "aria-hidden": standing === "equal" || null }, standing === "equal" ? "≈" : signed(lead)),
      reason && muted(prose(reason)),
    ),
  );
  return h("ol", { class: "options" }, items);
}
