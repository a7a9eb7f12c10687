"""Boxes and type sizes, as the browser has laid them out."""

# Every piece of text in the game that shows, with its size and its box.
_TEXTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.getElementById("game");
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [], SEEN = { opacityProperty: true, visibilityProperty: true };
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, range = new Range();
        const unseen = parent.closest(".visually-hidden") || parent.offsetWidth <= 1;
        if (!node.data.trim() || unseen || !parent.checkVisibility(SEEN)) continue;
        range.selectNode(node);
        const size = parseFloat(getComputedStyle(parent).fontSize);
        found.push({ ...range.getBoundingClientRect().toJSON(), text: node.data.trim(), size });
    }
    return found;
}"""


def boxes(player, selector):
    player.rest()
    read = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    return player.page.locator(selector).evaluate_all(read)


def overlap(a, b, *, by=1):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > by and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > by


def on_screen(box, width, height):
    return min(box["left"], box["top"]) >= 0 and box["right"] <= width and box["bottom"] <= height


def texts(player):
    player.rest()
    return player.page.evaluate(_TEXTS)


def too_small(player):
    """Sentences under 16 px, and labels under 13."""
    return [
        (each["text"], each["size"])
        for each in texts(player)
        if each["size"] < (16 if each["text"].endswith(".") else 13)
    ]
