// Pages hold custom elements, so nothing here has to be run again when the theme swaps a page in place.
// All of it is one file in the built site: a part that came later would lose the taps made meanwhile.
// Only work that loses nothing by waiting is apart: the workers, the matching behind a filter, and
// what a page asks for with <rune-script>, which draws its controls when it comes.
import "./board/board.js";
import "./filter.js";
import "./landing.js";
import "./later.js";
import "./learning/ending.js";
import "./learning/lesson.js";
import "./learning/map.js";
import "./popup.js";
import "./rules/go.js";
import "./rules/jump.js";
import "./rules/rules.js";
import "./search/box.js";
import "./sharing/buttons.js";
