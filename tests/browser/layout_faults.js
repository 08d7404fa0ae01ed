// Run in the page: everything on the table that is clipped, covered or too small.
() => {
  const faults = [];
  const name = (element) => element.dataset.spot ?? element.ariaLabel ?? element.textContent;
  const shows = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  for (const element of document.querySelectorAll("html, .screen, .table, .melds, .pile")) {
    const spare = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
    if (Math.max(...spare) > 1) faults.push(`${element.className} scrolls by ${spare}`);
  }
  for (const element of document.querySelectorAll(".table :is(button, a)")) {
    const box = element.getBoundingClientRect();
    if (!element.offsetParent) continue;
    if (Math.min(box.width, box.height) < 23.9) faults.push(`${name(element)} is too small to press`);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name(element)} is off the screen`);
    if (!shows(element, box.x + box.width / 2, box.y + box.height / 2))
      faults.push(`${name(element)} is covered`);
  }
  for (const slot of document.querySelectorAll(".slot")) {
    const card = slot.firstElementChild.getBoundingClientRect();
    // The whole face's, of which a tight meld shows the corner.
    const width = Number.parseFloat(getComputedStyle(slot.querySelector("svg")).width);
    const indexShows = [0.15, 0.6].every((down) => shows(slot, card.x + width * 0.28, card.y + width * down));
    if (!indexShows || width < 30) faults.push(`${name(slot)} cannot be read`);
  }
  for (const plate of document.querySelectorAll(".plate, .own-figures, .actions"))
    if (plate.scrollWidth > plate.clientWidth + 1) faults.push(`${plate.textContent} overflows`);
  return faults;
};
