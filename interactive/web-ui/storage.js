// Storage may be blocked, full or damaged. What is kept here is a convenience, so a page goes on without it.
const VERSION = 1;

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {unknown}
 */
export function recall(area, key) {
  try {
    const stored = JSON.parse(window[area].getItem(`runebook.${key}`) ?? "null");
    return stored?.version === VERSION ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {unknown} value
 */
export function remember(area, key, value) {
  try {
    window[area].setItem(`runebook.${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {}
}
