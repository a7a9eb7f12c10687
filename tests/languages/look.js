/** All the words on a screen, shown or spoken, and what is too small or does not fit. */
() => {
  const SENTENCE_PX = 16;
  const LABEL_PX = 13;
  const SPOKEN = ["aria-label", "aria-valuetext", "title", "placeholder", "label", "alt"];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const words = [document.title];
  const faults = [];
  const blockOf = (element) =>
    getComputedStyle(element).display === "inline" ? blockOf(element.parentElement) : element;

  function measure(node, text) {
    const element = node.parentElement;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const isSentence = !element.closest("button") && /\p{L}+ \p{L}+.*[.?!]$/u.test(text);
    if (size < (isSentence ? SENTENCE_PX : LABEL_PX)) faults.push(`${size} px: ${text}`);
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const control = element.closest("button, label");
    const room = (control ?? blockOf(element)).getBoundingClientRect();
    const isTooWide =
      left < Math.max(0, room.left) - 1 || right > Math.min(innerWidth, room.right) + 1;
    const isTooTall = control && (top < room.top - 2 || bottom > room.bottom + 2);
    if (isTooWide || isTooTall) faults.push(`Does not fit: ${text}`);
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const isHyphenated = getComputedStyle(element).hyphens === "auto";
      const lines = new Set([...range.getClientRects()].map((part) => Math.round(part.top)));
      if (lines.size > 1 && !isHyphenated) faults.push(`Broken word: ${word}`);
    }
  }

  for (const element of top.querySelectorAll("*")) {
    if (element.closest("[lang]").lang !== document.documentElement.lang) continue;
    if (element.closest("#about, script, style, noscript, template, textarea > *")) continue;
    const isShown = (element.closest("select") ?? element).checkVisibility({
      visibilityProperty: true,
      opacityProperty: true,
    });
    if (!isShown) continue;
    words.push(...SPOKEN.map((name) => element.getAttribute(name)));
    words.push(
      ...["::before", "::after"].map(
        (part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1],
      ),
    );
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (texts.length > 0 && !element.closest(".chip")) words.push(element.textContent.trim());
    if (element.closest(".visually-hidden, select, textarea, svg")) continue;
    if (getComputedStyle(element).clipPath !== "none") continue;
    for (const node of texts) measure(node, node.data.trim());
  }
  for (const each of [document.documentElement, ...top.querySelectorAll("#dialog-body, .panel")]) {
    if (each.scrollWidth > each.clientWidth)
      faults.push(`Scrolls sideways: ${each.id || each.className}`);
  }
  for (const bar of top.querySelectorAll(".bar")) {
    const boxes = [...bar.querySelectorAll("button")]
      .filter((each) => each.checkVisibility())
      .map((each) => each.getBoundingClientRect());
    const wraps = boxes.some(({ top }) => top > boxes[0].bottom);
    if (wraps && innerHeight > innerWidth) faults.push(`Takes a second row: ${bar.id}`);
  }
  return { words: [...new Set(words.filter(Boolean))], faults: [...new Set(faults)] };
};
