// Writes a board as a file: a line for each key, and JSON, which is YAML too, for what is inside.

/** @param {unknown} value */
function inline(value) {
  return JSON.stringify(value, null, 1)
    .replaceAll(/\n\s*/g, " ")
    .replaceAll(/([[{]) | ([\]}])/g, "$1$2");
}

/** @param {Record<string, unknown>} board */
export function boardFile(board) {
  const lines = Object.entries(board).flatMap(([key, value]) => {
    if (Array.isArray(value) && value.length)
      return [`${key}:`, ...value.map((item) => `  - ${inline(item)}`)];
    const inner = value && typeof value === "object" ? Object.entries(value) : [];
    return inner.length
      ? [`${key}:`, ...inner.map(([name, item]) => `  ${name}: ${inline(item)}`)]
      : `${key}: ${inline(value)}`;
  });
  return `${lines.join("\n")}\n`;
}
