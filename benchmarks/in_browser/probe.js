// Runs in the site's page, before its own scripts. benchmarks/site.py calls it.

window.pageModule = (name) => import(new URL(name, document.querySelector("[src$='start.js']").src));

// Taps Medium as soon as it shows, and notes when the hand does.
if (location.search === "?deal")
  window.dealt = new Promise((resolve) => {
    let tapped = false;
    new MutationObserver(() => {
      const medium = document.querySelectorAll(".level")[1];
      if (medium && !tapped) medium.click();
      tapped ||= Boolean(medium);
      if (document.querySelector(".hand button")) requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * The milliseconds from each request to its reply. On turn it draws, previews and discards. With `offTurn`,
 * only the sorting of its hand while a computer is to move is timed. `review` is a game to keep reviewing.
 */
window.taps = async ({ count, seats, offTurn, review }) => {
  const { connectTo, request, requestSlowly } = await pageModule("host.js");
  const [delays, done] = [[], new AbortController()];
  let reviewed = 0;
  async function keepReviewing() {
    for (const game of review)
      await requestSlowly("GET", `records/${game}/review`, undefined, () => reviewed++, done.signal);
    delays.length = count = 0; // there were too few games for the figure to be true
  }
  if (review) keepReviewing().catch(() => {});
  while (review && !reviewed) await pause(20);

  while (delays.length < count) {
    const { id } = await request("POST", "tables", { mode: "custom", setup: { seats } });
    const left = new AbortController();
    let table;
    const message = (heard) => {
      if (heard.type === "table") table = heard;
    };
    const { ask } = connectTo(id, { message, closed() {} }, left.signal);
    async function tap(isTimed, type, fields) {
      const start = performance.now();
      await ask(type, { after: table.number, ...fields });
      if (isTimed) delays.push(performance.now() - start);
    }
    for (; !table?.result && delays.length < count; await pause(25)) {
      if (!table) continue;
      const { hand, phase } = table.view;
      if (!table.options) {
        if (offTurn)
          await tap(true, "arrange", { hand_number: 1, cards: [...hand].sort(() => Math.random() - 0.5) });
      } else if (phase === "draw") await tap(!offTurn, "move", { move: "draw" });
      else {
        await tap(!offTurn, "preview", { cards: hand.slice(0, 3) });
        await tap(!offTurn, "move", { move: `discard ${hand[0]}` });
      }
    }
    left.abort();
    await request("DELETE", `tables/${id}`);
  }
  done.abort();
  return delays;
};
