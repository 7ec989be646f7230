// Pages hold custom elements, so nothing here has to be run again when the theme swaps a page in place.
// All of it is one file in the built site: a part that came later would lose the taps made meanwhile.
// Only work that loses nothing by waiting is apart: the workers, and the matching behind a filter.
import "./board/board.js";
import "./embedded.js";
import "./filter.js";
import "./landing.js";
import "./learning/lesson.js";
import "./learning/map.js";
import "./learning/review.js";
import "./offline/offline.js";
import "./popup.js";
import "./rules/go.js";
import "./rules/jump.js";
import "./rules/renumber.js";
import "./rules/rules.js";
import "./sandbox/sandbox.js";
import "./search/box.js";
