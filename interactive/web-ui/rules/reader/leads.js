// How plainly the words before a list of numbers call them rules.
import { sourceBefore } from "./titles.js";
import { Gap, Token } from "./tokens.js";

/** @typedef {import("./tokens.js").Tokens} Tokens */

export const Call = {
  SIGN: "sign", // CR 430
  RULE: "rule", // rule 430
  RULES: "rules", // rules 430, Core Rules 430
  LABEL: "label", // Relevant rules: 430
  EVERYDAY: "everyday", // house rule 430, Entry rules: 430
  POINTER: "pointer", // see 430.1
  ASIDE: "aside", // (430.1), Under 430.1
  HINT: "hint", // section 430, in 430, for under 430.1
  NONE: "none",
};

/**
 * @param {Tokens} tokens
 * @param {number} first
 * @param {number} claimed Tokens up to here close an earlier list, and so do not open this one.
 * @returns {[string, import("./titles.js").Source]}
 */
export function leadBefore(tokens, first, claimed) {
  const at = beforePadding(tokens, first);
  const word = tokens.at(at);
  const hasColon = tokens.between(at, first).some((token) => token.reads(":"));
  const isCutOff = tokens.between(at + 1, first + 1).some((token) => token.gap === Gap.BLOCK);
  const isWrapped = word.text.endsWith("rule") || word.isA("sign") || hasColon;
  if (isCutOff || (tokens.at(at + 1).gap === Gap.BLANK_LINE && !isWrapped))
    return [Call.NONE, { edge: first }];
  if (!word.isA("rule")) {
    const source = sourceBefore(tokens, first, claimed);
    if (!source.book) return [pointerBefore(tokens, first), source];
    return [callOfTitle(tokens.at(source.edge), source.edge === at && !hasColon), source];
  }
  const source = sourceBefore(tokens, at, claimed);
  const before = word.gap <= Gap.SPACE ? tokens.at(at - 1) : new Token();
  if (word.isA("sign")) return [Call.SIGN, source];
  if (word.isA("section") && !source.book) return [Call.HINT, source];
  if (before.isA("everyday") || (hasColon && before.isA("word") && !before.isA("citing")))
    return [Call.EVERYDAY, source];
  if (hasColon) return [Call.LABEL, source];
  return [word.isA("plural") ? Call.RULES : Call.RULE, source];
}

/**
 * @param {Token} title
 * @param {boolean} isClose
 */
function callOfTitle(title, isClose) {
  if (title.isA("sign")) return Call.SIGN;
  if (!isClose) return Call.EVERYDAY;
  return title.text.endsWith("rule") ? Call.RULE : Call.RULES;
}

/**
 * Steps back over the padding in "rule #430", "rule no. 430", "rules: [430" and "rule-430".
 * @param {Tokens} tokens
 * @param {number} first
 */
function beforePadding(tokens, first) {
  let at = first - 1;
  if (tokens.at(at).reads("#", "[") || (tokens.at(at).reads("-") && tokens.at(at).gap === Gap.NONE)) at -= 1;
  if (tokens.at(at).reads(".") && tokens.at(at - 1).reads("no")) at -= 1;
  return tokens.at(at).reads(":", "no", "number") ? at - 1 : at;
}

/**
 * @param {Tokens} tokens
 * @param {number} first
 */
function pointerBefore(tokens, first) {
  const before = tokens.at(first - 1);
  const isPadded = before.reads("also", ":", "#", "[") || tokens.at(first - 2).reads("cf");
  if (tokens.at(isPadded ? first - 2 : first - 1).isA("pointer")) return Call.POINTER;
  if (before.reads("under")) return tokens.at(first - 2).isA("word") ? Call.HINT : Call.ASIDE;
  if (before.reads("in")) return Call.HINT;
  if (!before.isA("opening")) return Call.NONE;
  return leadsToASum(tokens, first - 2) ? Call.HINT : Call.ASIDE;
}

/**
 * As "the fee" and "the prize pool is" do.
 * @param {Tokens} tokens
 * @param {number} last
 */
function leadsToASum(tokens, last) {
  const reach = tokens.at(last).isA("being") ? [0, 1, 2, 3] : [0];
  return reach.some((back) => tokens.at(last - back).isA("money"));
}
