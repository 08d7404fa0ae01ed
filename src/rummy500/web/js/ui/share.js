// Handing a link or some text to someone else.

import { around, say } from "../language.js";
import { button, h, svg } from "./dom.js";
import { icon } from "./icons.js";
import { field, toggle } from "./page.js";

/** @import { Link } from "../types.js" */

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
export function copyButton(box) {
  const label = h("span", { "aria-live": "polite" }, say("Copy"));
  const copy = async () => {
    box.select();
    // Plain HTTP on a home network has no clipboard API.
    const copied = await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    );
    label.textContent = copied || document.execCommand("copy") ? say("Copied") : say("Selected");
  };
  return button([icon("copy"), label], copy, "", { type: "button" });
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `-3 -3 ${rows.length + 6} ${rows.length + 6}`;
  const props = {
    class: "qr",
    viewBox,
    role: "img",
    "aria-label": say("QR code"),
    "shape-rendering": "crispEdges",
  };
  return svg("svg", props, svg("path", { d: squares.join("") }));
}

/** @param {string} name @param {Link} link @param {HTMLElement} [lead] stands beside the code */
export function linkPanel(name, link, lead) {
  const box = h("input", { type: "text", readonly: true, value: link.url, "aria-label": name });
  box.addEventListener("focus", () => box.select());
  const warning =
    link.command &&
    h(
      "p",
      { class: "note" },
      around(
        say("This link works only on this computer. For friends anywhere, start the game with {command}"),
        { command: h("code", {}, link.command) },
      ),
    );
  let code = qrCode(link.qr);
  const show = (/** @type {boolean} */ byName) => {
    const { url, qr } = (byName && link.named) || link;
    box.value = url;
    const shown = code;
    code = qrCode(qr);
    shown.replaceWith(code);
  };
  const naming =
    link.named &&
    field(say("Use the computer’s name"), toggle(false, show), say("Try this if an iPhone cannot connect."));
  const row = h("div", { class: "link-row" }, box, copyButton(box));
  return h("div", { class: "link-panel" }, code, h("div", {}, lead, row, warning, naming));
}
