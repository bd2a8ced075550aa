/** Cuts long work into short tasks, so that a tap or a scroll is answered in between. */

const SLICE_MS = 5;
const LONGEST_WAIT_MS = 300;

let sliceStart = -Infinity;
/** @type {Promise<void> | undefined} */
let resuming;

/** Await this before each piece of work. It gives way to the browser once a slice is used up. */
export async function pace() {
  while (performance.now() - sliceStart > SLICE_MS) await (resuming ??= nextSlice());
}

/** @param {() => void} run */
export function whenIdle(run) {
  // Safari has no idle callback.
  if (typeof requestIdleCallback === "undefined") setTimeout(run);
  else requestIdleCallback(run, { timeout: LONGEST_WAIT_MS });
}

async function nextSlice() {
  // A timer would be held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  resuming = undefined;
  sliceStart = performance.now();
}
