// Run in a page that speaks the pseudo-language: its plain words, and its text that does not fit.
async () => {
  /** These lie over the rest on purpose. */
  const FLOATING = ".bubbles, .notices, .submit, .cue, .replay-board .lower";
  const SCROLLS_SIDEWAYS = ".scroller";
  /** What a player wrote, which may end in an ellipsis. */
  const MAY_BE_CUT = "bdi, .saved b, .past-games b";
  const NOT_LANGUAGE = "code, noscript, .too-old, .link-row > [readonly]";
  const SOLID = ".icon, .strip, select, input, textarea";
  const SPOKEN = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  const SLACK_PX = 1;

  const { locale, listed } = await pageModule("language.js");
  const { OFFERED } = await pageModule("language-choice.js");
  const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

  function textNodes(root) {
    const [walker, nodes] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    return nodes;
  }

  /** The browser's own French, which no catalogue holds. */
  function intlWords() {
    const days = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1));
    const texts = [
      ...["full", "medium"].flatMap((dateStyle) =>
        days.map((day) => day.toLocaleString(locale, { dateStyle, timeStyle: "short" })),
      ),
      ...days.map((day) => day.toLocaleDateString(locale, { weekday: "short" })),
      ...["conjunction", "disjunction"].map((type) => listed(["1", "2"], type)),
      ...OFFERED.map((code) => new Intl.DisplayNames(code, { type: "language" }).of(code)),
    ];
    return wordsOf(texts.join(" ").toLowerCase());
  }

  function plainWords() {
    const elements = [...document.body.querySelectorAll(":not(svg *)")].filter(
      (one) => !one.closest(NOT_LANGUAGE),
    );
    const drawn = (element, side) => getComputedStyle(element, side).content.match(/"[^"]*"/g) ?? [];
    const texts = [
      document.title,
      ...textNodes(document.body).flatMap((node) =>
        node.parentElement.closest(NOT_LANGUAGE) ? [] : node.data,
      ),
      ...elements.flatMap((element) => [
        ...SPOKEN.map((name) => element.getAttribute(name) ?? ""),
        ...(element instanceof HTMLElement ? ["::before", "::after"] : []).flatMap((side) =>
          drawn(element, side),
        ),
        element.matches("textarea") ? element.value : "",
      ]),
    ];
    window.french ??= intlWords();
    const isFingerprint = (word) => /^[a-f]{6}$/.test(word);
    const isPlain = (word) =>
      /^[a-z]{2,}$/i.test(word) && !isFingerprint(word) && !window.french.includes(word.toLowerCase());
    return texts.flatMap((text) =>
      wordsOf(text.replace(/http:\S+/, "")).flatMap((word) => (isPlain(word) ? [[word, text]] : [])),
    );
  }

  /** A box for each line, without the room above and below the letters. */
  function linesOf(node) {
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
  }

  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const clips = (style) => style.overflowX !== "visible";
  const isDrawn = (style) => style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";

  /** The first box around a line that does not hold it. What scrolls answers for all that is in it. */
  function boxLeftBy(line, element) {
    let [across, down, isBadge] = [true, true, false];
    for (const box of lineage(element)) {
      const style = getComputedStyle(box);
      if (box.matches(SCROLLS_SIDEWAYS)) across = false;
      if (scrolls(style.overflowY)) down = false;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const beyond = Math.max(
        ...(across ? [left - line.left, line.right - right] : []),
        ...(down ? [top - line.top, line.bottom - bottom] : []),
      );
      const holds = isBadge ? clips(style) : clips(style) || isDrawn(style) || box.matches("button, td, th");
      if (holds && beyond > SLACK_PX) return box;
      if (style.position === "fixed") return null;
      // It has a ground of its own, and may hang over the edge of what it is pinned to.
      isBadge ||= style.position === "absolute" && isDrawn(style);
    }
  }

  const canvas = document.createElement("canvas").getContext("2d");
  /** A control draws its own text. */
  function tooLongFor(control) {
    const { paddingLeft, paddingRight } = getComputedStyle(control);
    const room = control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    canvas.font = getComputedStyle(control, control.options ? null : "::placeholder").font;
    const texts = control.options ? [...control.options].map(({ text }) => text) : [control.placeholder];
    return texts.filter((text) => canvas.measureText(text).width > room + SLACK_PX);
  }

  function misfits() {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const shows = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(".unseen, .card, .strip small, textarea");
    const layerOf = (element) =>
      lineage(element).find((one) => one.matches(FLOATING) || scrolls(getComputedStyle(one).overflowY));
    const nameOf = (element) => `<${[element.localName, ...element.classList].join(".")}>`;
    const [faults, pieces] = [[], []];
    for (const node of textNodes(top).filter(({ parentElement }) => shows(parentElement))) {
      const [element, name] = [node.parentElement, `“${node.data}”`];
      for (const line of linesOf(node)) {
        const box = boxLeftBy(line, element);
        if (!box) pieces.push({ ...line, name, node, layer: layerOf(element) });
        else if (!(element.closest(MAY_BE_CUT) && getComputedStyle(box).textOverflow === "ellipsis"))
          faults.push(`${name} does not fit ${nameOf(box)}`);
      }
    }
    const solids = [...top.querySelectorAll(SOLID)].filter(shows).map((solid) => ({
      ...solid.getBoundingClientRect().toJSON(),
      name: nameOf(solid),
      layer: layerOf(solid),
    }));
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK_PX;
    for (const [index, a] of pieces.entries())
      for (const b of [...pieces.slice(index + 1), ...solids])
        if (
          a.layer === b.layer &&
          a.node !== b.node &&
          shared(a, b, "left", "right") &&
          shared(a, b, "top", "bottom")
        )
          faults.push(`${a.name} overlaps ${b.name}`);
    for (const control of [...top.querySelectorAll("select, [placeholder]")].filter(shows))
      faults.push(...tooLongFor(control).map((text) => `“${text}” does not fit ${nameOf(control)}`));
    return faults;
  }

  return { plain: plainWords(), misfits: misfits() };
};
