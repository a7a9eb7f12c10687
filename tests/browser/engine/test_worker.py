"""How questions reach the worker: in slices, in turn, and again after a failure."""

import pytest

from scorpion import deal
from support.engines import ask_page, ask_python, connect

LOST_GAME = str(deal(5)), ["JC-5", "deal"]

_COUNT_MESSAGES = """() => {
    const { postMessage } = Worker.prototype;
    window.slices = 0;
    Worker.prototype.postMessage = function (message) {
        window.slices++;
        return postMessage.call(this, message);
    };
}"""


@pytest.fixture
def engine_page(page, base_url):
    return connect(page, base_url)


def test_a_review_arrives_in_parts_and_in_many_slices(engine_page):
    engine_page.evaluate(_COUNT_MESSAGES)
    arrivals = engine_page.evaluate(
        """async ([text, moves]) => {
            const arrivals = [];
            const onPart = ({ ready }) => arrivals.push(ready);
            await engine.review(readPosition(text), moves, { onPart });
            return arrivals;
        }""",
        LOST_GAME,
    )
    assert "finding" not in arrivals[0]
    assert {"verdicts", "cause", "finding", "chances", "par"} <= set(arrivals[-1])
    assert engine_page.evaluate("slices") > 5


def test_a_cancelled_question_stops_at_once_and_leaves_no_trace(engine_page):
    engine_page.evaluate(_COUNT_MESSAGES)
    ending = engine_page.evaluate(
        """([text, moves]) => {
            const asking = new AbortController();
            const options = { signal: asking.signal, onPart: () => asking.abort() };
            return engine.review(readPosition(text), moves, options).catch((error) => error.name);
        }""",
        LOST_GAME,
    )
    assert ending == "AbortError"
    assert engine_page.evaluate("slices") <= 2
    assert ask_page(engine_page, "hint", [[deal(7)]]) == [ask_python("hint", deal(7))]


def test_the_arena_is_at_most_64_megabytes_and_is_reused(engine_page):
    before, after = engine_page.evaluate(
        """async (text) => {
            const { Machine } = await import("./engine/machine.js");
            const { tableOfPosition } = await import("./engine/encoding.js");
            const { instantiate } = WebAssembly;
            let made;
            WebAssembly.instantiate = async (bytes) => (made = await instantiate(bytes));
            const machine = await Machine.load();
            const size = () => made.instance.exports.memory.buffer.byteLength;
            const before = size();
            machine.begin({ kind: "solve", table: tableOfPosition(readPosition(text)) });
            while (!machine.advance(10_000).done);
            return [before, size()];
        }""",
        str(deal(992, "wasp")),
    )
    assert before == after <= 64 * 2**20


@pytest.mark.allow_console("engine.wasm|worker.js")
@pytest.mark.parametrize("file", ["engine.wasm", "worker.js"])
def test_an_engine_that_failed_to_load_is_tried_again(engine_page, file):
    engine_page.context.route(f"**/{file}", lambda route: route.abort(), times=1)
    assert engine_page.evaluate(
        "engine.startEngine().catch((e) => e instanceof engine.EngineError)"
    )
    assert ask_page(engine_page, "solve", [[deal(4)]])[0]["verdict"] == "unwinnable"
