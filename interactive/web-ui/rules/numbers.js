/**
 * The one spelling of a typed number: "Rule 103.2B." becomes "103.2.b".
 * @param {string} typed
 */
export function readNumber(typed) {
  const bare = typed
    .toLowerCase()
    .replace(/^\s*(?:(?:cr|tr|rule|#)\s*)*/, "")
    .trim();
  return /^\d[\da-z.]*$/.test(bare) ? (bare.match(/\d+|[a-z]/g) ?? []).join(".") : bare;
}
