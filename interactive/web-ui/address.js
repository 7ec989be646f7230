// Keeps what is typed in the address, so that Back, a reload and a shared link bring it with them.

/** Changing the address costs a browser more than a search does, and Safari throws if it is done too often. */
const PAUSE = 250;

/** @type {{from: string, query: string} | undefined} */
let waiting;
let timer = 0;

/**
 * Takes effect when the typing pauses, or as soon as the reader turns to anything else.
 * @param {Iterable<[string, unknown]>} fields Empty ones are left out.
 */
export function keepInAddress(fields) {
  waiting = { from: location.href, query: queryOf(fields) };
  clearTimeout(timer);
  timer = setTimeout(settleAddress, PAUSE);
}

/** @param {Iterable<[string, unknown]>} fields */
export function queryOf(fields) {
  const filled = [...fields].filter(([, value]) => value);
  return String(new URLSearchParams(filled.map(([name, value]) => [name, String(value)])));
}

export function settleAddress() {
  const address = new URL(location.href);
  // After Back, the address is another page's.
  if (waiting?.from === location.href) address.search = waiting.query;
  waiting = undefined;
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

for (const type of ["click", "blur"]) addEventListener(type, settleAddress, true);
