/** Works one slice for each message, so the page cancels a question by sending no more. */

import { Machine, SLICE } from "./machine.js";

const loading = Machine.load();
let slice = SLICE;

addEventListener("message", async ({ data: question }) => {
  try {
    const machine = await loading;
    if (question) {
      // A hint waits for the end of the slice in hand, so work that can wait takes short ones.
      slice = question.canWait ? SLICE / 8 : SLICE;
      machine.begin(question);
    }
    postMessage(machine.advance(slice));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});

loading.then(
  () => postMessage({}),
  (error) => postMessage({ failure: String(error) }),
);
