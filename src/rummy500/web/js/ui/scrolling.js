// For an area that scrolls when it must: a sign of what is out of view, and a way to bring it in.

import { moreCount } from "../numbers.js";
import { h } from "./dom.js";

/** @param {HTMLElement} area @param {Element} item @returns {number} how far it lies above (negative) or below the view */
function distanceOut(area, item) {
  const [view, box] = [area.getBoundingClientRect(), item.getBoundingClientRect()];
  return box.top < view.top ? box.top - view.top : Math.max(0, box.bottom - view.bottom);
}

/** @param {HTMLElement} area @param {HTMLElement} list whose children are counted; it is `area` or lies in it */
export function scrollCues(area, list = area) {
  const cues = [-1, 1].map((direction) =>
    h("span", {
      class: `cue ${direction < 0 ? "above" : "below"}`,
      "aria-hidden": true,
      onclick: () => area.scrollBy(0, direction * area.clientHeight * 0.8),
    }),
  );
  let shownFor = "";

  function count() {
    const scrolls = area.scrollHeight > area.clientHeight + 1;
    const hidden = [...(scrolls ? list.children : [])].map(
      (item) => distanceOut(area, item) / item.clientHeight,
    );
    const counts = [hidden.filter((share) => share < -0.25), hidden.filter((share) => share > 0.25)];
    for (const [side, { length }] of counts.entries())
      cues[side].textContent = length ? moreCount(length) : "";
  }

  /**
   * Call after drawing. The area moves only when `occasion` or its size changes, so the player can scroll away.
   * @param {Element | null | undefined} item @param {unknown} occasion
   */
  function reveal(item, occasion) {
    const now = JSON.stringify([occasion, area.clientHeight, area.scrollHeight]);
    const distance = item && now !== shownFor ? distanceOut(area, item) : 0;
    // A little further, for the marks around a card.
    if (distance) area.scrollTop += distance + Math.sign(distance) * 12;
    shownFor = now;
    count();
  }

  area.addEventListener("scroll", count, { passive: true });
  return { cues, reveal };
}
