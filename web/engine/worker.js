/** Works one slice for each message, so the page cancels a question by sending no more. */

import { Machine, SLICE } from "./machine.js";

const loading = Machine.load();

addEventListener("message", async ({ data: question }) => {
  try {
    const machine = await loading;
    if (question) machine.begin(question);
    postMessage(machine.advance(SLICE));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});

loading.then(
  () => postMessage({}),
  (error) => postMessage({ failure: String(error) }),
);
