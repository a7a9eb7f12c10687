/**
 * One tap does one thing. The second half of a double tap would land on whatever the first put
 * there: another card, a dialog, the table behind a dialog. So it is ignored, all over the page.
 * A button that is still the same button counts every press, unless it has `data-once`.
 */

import { distance } from "./boxes.js";

/** @import { Point } from "./boxes.js" */

/** A press this soon after a tap ended may be its second half. */
const REPEAT_MS = 500;
/** This is well under the height of a covered card, so that a tap on the next card counts. */
const SAME_SPOT_PX = { mouse: 8, finger: 18 };
/** A press that ends this close to its start is a tap. */
export const TAP_SLIDE_PX = 24;
const CONTROL = "button, a, label, summary, input, select, textarea";
/** A switch that is flipped twice seems not to work. */
const ONCE = "[data-once], label, summary, [type=checkbox]";

/** @typedef {Point & {control: Element | null, byMouse: boolean}} Press */

/** @type {Press | null} */
let press = null;
/** @type {(Press & {lifted: number}) | null} */
let lastTap = null;
/** The tap that the present press repeats. @type {Press | null} */
let repeated = null;

/** Whether the latest press came just after a tap on the same spot. */
export function isRepeat() {
  return repeated !== null;
}

/** @param {PointerEvent} event @returns {Point} */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @param {PointerEvent} event @param {Press} earlier */
function isOnSpot(event, earlier) {
  return distance(pointOf(event), earlier) <= SAME_SPOT_PX[earlier.byMouse ? "mouse" : "finger"];
}

/** @param {PointerEvent} event */
function down(event) {
  if (!event.isPrimary) return;
  const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
  const soon = lastTap && event.timeStamp - lastTap.lifted < REPEAT_MS;
  repeated = soon && lastTap && isOnSpot(event, lastTap) ? lastTap : null;
  press = { ...pointOf(event), control, byMouse: event.pointerType === "mouse" };
}

/** A click is deliberate if the mouse left the spot and came back. @param {PointerEvent} event */
function move(event) {
  if (lastTap?.byMouse && !isOnSpot(event, lastTap)) lastTap = null;
}

/** @param {PointerEvent} event */
function up(event) {
  if (!event.isPrimary || !press) return;
  const tapped = distance(pointOf(event), press) <= TAP_SLIDE_PX;
  lastTap = tapped ? { ...press, lifted: event.timeStamp } : null;
}

/** @param {MouseEvent} event */
function click(event) {
  const first = repeated;
  repeated = null;
  // A click with no count comes from a key or a screen reader.
  if (!first || !press || event.detail === 0) return;
  const { control, byMouse } = press;
  const isDouble = !byMouse || event.detail > 1;
  if (control && control === first.control && !(isDouble && control.matches(ONCE))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forget() {
  lastTap = null;
}

export function ignoreRepeatedTaps() {
  addEventListener("pointerdown", down, true);
  addEventListener("pointermove", move, true);
  addEventListener("pointerup", up, true);
  addEventListener("click", click, true);
  addEventListener("keydown", forget, true);
}
