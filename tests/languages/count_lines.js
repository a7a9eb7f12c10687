/** Draws each case as a message in the page's place for words, and gives the lines that each text takes. */
async ({ site, cases }) => {
  const { MessageView } = await import(`${site}ui/message-view.js`);
  const { sentence } = await import(`${site}locales/sentences.js`);
  // The widest values that a game can give.
  const values = {
    number: 10,
    total: 10,
    number1: 10,
    number2: 4,
    column: 4,
    rank: "Q",
    suit: "H",
  };
  Object.assign(values, { score: 888, moves: 888, time: "1:00:00", keys: "1, 2 oder 4" });
  Object.assign(values, { suits: "C, D, H oder S", game: "Scorpion", date: "28 sept." });
  const toast = document.getElementById("toast");
  const notice = Object.assign(document.createElement("div"), { className: "notice message" });
  document.getElementById("notices").append(notice);
  const lines = {};
  for (const { keys, actions: labels, isToast } of cases) {
    [toast.hidden, notice.hidden] = [!isToast, isToast];
    const element = isToast ? toast : notice;
    const actions = labels.map((key) =>
      key === "icon" ? { label: key, icon: "next" } : { label: sentence(key) },
    );
    for (const [count, card] of [1, 20].flatMap((n) => ["TH", "QH", "AS"].map((c) => [n, c]))) {
      const given = { ...values, count, card, home: card, card1: card, card2: card, card3: card };
      const text = keys.map((key) => sentence(key, given)).join(" ");
      new MessageView(element, () => {}).draw({ text, actions });
      const paragraph = element.querySelector("p");
      const lineHeight = Number.parseFloat(getComputedStyle(paragraph).lineHeight);
      lines[`${keys}: ${paragraph.textContent}`] = Math.round(paragraph.offsetHeight / lineHeight);
    }
  }
  return lines;
};
