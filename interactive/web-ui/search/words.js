// From text to the words that are indexed and compared.
import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a about am an and any are as at be been by can could did do does for from get got had happen happens has have how i if im in
  into is it its just me mean means my of on or riftbound rule rules s should so still that the their them then there they this
  to was we what whats when where which who why will with work works would you your`.split(/\s+/),
);
/** Forms that a stemmer cannot bring together. */
const SAME_AS = new Map(
  `drew:draw drawn:draw died:die dies:die dying:die dead:die death:die paid:pay dealt:deal held:hold won:win lost:lose
  chose:choose chosen:choose spent:spend hid:hide forgot:forget forgotten:forget took:take taken:take left:leave gave:give
  opp:opponent opps:opponent enemies:enemy one:1 two:2 three:3 four:4 eight:8 twice:2 both:2 cant:not cannot:not dont:not
  doesnt:not didnt:not isnt:not wont:not no:not vs:versus colour:color dmg:damage max:maximum min:minimum`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);
/** The stemmer would make these the same as another word of the game. */
const UNSTEMMED = new Set([
  "mighty",
  "action",
  "reaction",
  "equipment",
  "empowered",
  "hidden",
  "priority",
  "limited",
]);
export const WORD = /\[[a-z>]\]|[\p{L}\p{N}]+(?:['’]\p{L}+)?/giu;

/** @param {string} text */
export function wordsOf(text) {
  return (text.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase().match(WORD) ?? []).map((word) =>
    word.replace(/['’]s$|['’]/, ""),
  );
}

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = UNSTEMMED.has(word.replace(/s$/, ""))
      ? word.replace(/s$/, "")
      : stemmer(SAME_AS.get(word) ?? word);
    stems.set(word, stem);
  }
  return stem;
}

/** @param {string} word */
export function isCommon(word) {
  return STOP_WORDS.has(word) || /^[a-w]$/.test(word);
}

/** @param {string[]} words */
export function termsOf(words) {
  return words.filter((word) => !isCommon(word)).map(stemOf);
}
