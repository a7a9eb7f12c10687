/**
 * Follows Hint to the end of the game, and gives the number of hints and every fault seen on the way.
 * It runs inside the page, since a whole game by Playwright's clicks would take ten times as long.
 */
async ({ mayGiveWay }) => {
  const table = document.getElementById("table");
  const hint = document.querySelector('[data-command="hint"]');
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const topAt = ({ x, y, width, height }) =>
    document.elementFromPoint(x + width / 2, y + height / 2);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: `${key}`, bubbles: true }));
  const place = JSON.stringify(boxOf(table));
  const faults = new Set();

  function inspect() {
    const shown = all(".message").filter((each) => each.checkVisibility());
    if (shown.length > 1) faults.add("Two messages show at once.");
    for (const message of shown) {
      const { scrollHeight, clientHeight, textContent } = message;
      if (overlap(boxOf(message), boxOf(table))) faults.add(`On the table: ${textContent}`);
      if (scrollHeight > clientHeight + 1) faults.add(`Cut off: ${textContent}`);
    }
    for (const card of all("#table .column .piece")) {
      if (!table.contains(topAt(boxOf(card)))) faults.add(`Covered: ${card.dataset.card}`);
    }
    for (const button of all("#toolbar button, #ways-out button")) {
      if (!button.contains(topAt(boxOf(button)))) faults.add(`Covered: ${button.textContent}`);
    }
    if (!mayGiveWay && JSON.stringify(boxOf(table)) !== place) faults.add("The table moved.");
  }

  let hints = 0;
  for (; document.querySelector("[data-card]"); hints++) {
    hint.click();
    while (hint.getAttribute("aria-busy") === "true") await new Promise((go) => setTimeout(go));
    if (mayGiveWay) await frame();
    inspect();
    const [card, to] = table.dataset.hint?.split("-") ?? [];
    if (!card) break;
    if (card === "deal") press("d");
    else {
      const piece = document.querySelector(`[data-card="${card}"]`);
      const from = piece.closest("[data-column]").dataset.column;
      for (let tries = 0; tries < 52 && piece.ariaSelected !== "true"; tries++) press(from);
      press(to);
    }
    await Promise.resolve();
    if (!mayGiveWay) inspect();
  }
  return { hints, faults: [...faults] };
};
