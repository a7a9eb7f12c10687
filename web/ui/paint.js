/** Waiting for the browser to paint. */

export function afterTheNextPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
