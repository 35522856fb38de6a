// The scores: of a game, of the match and of the evening; and the coach's review.
import { chips, prose } from "./cards.js";
import { _, button, h, picture, points } from "./dom.js";
import { ask, isAwaited, toast, visit } from "./visit.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./dom.js").Child} Child */

/** @param {string} title @param {(Child | Child[])[]} children */
export const panel = (title, ...children) =>
  h("section.panel", { "data-key": title }, h("h2", {}, title), ...children);

/** The first cell of each row is its heading.
 * @param {Child[]} headings @param {Child[][]} rows */
const grid = (headings, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([first, ...rest]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, first),
          rest.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {State} state */
const drawPiles = ({ scene }) =>
  scene.piles.map(({ title, score, sum, terms }) =>
    h(
      "div.pile",
      {},
      h("h3", {}, h("bdi.name", {}, title), points(score)),
      terms.map(({ cards, label, value }) =>
        h(
          "p.term",
          {},
          chips(cards, scene.marks),
          h("small", {}, prose(label.replace(/\bHA\b/, "A♥"))),
          h("span", {}, value.replace("x", "×")),
        ),
      ),
      sum && h("p.sum", {}, sum.replace(" x ", " × ")),
    ),
  );

/** @param {State} state */
function drawTotals({ scene: { sides }, game, phase }) {
  const finished = visit.games.slice(0, phase === "score" || phase === "over" ? game : game - 1);
  const rows = finished.map((scores, index) => [
    `${index + 1}`,
    ...sides.map(({ seat }) => points(scores[seat])),
  ]);
  return h(
    "div.totals",
    {},
    grid(
      [_("Game"), ...sides.map((side) => side.brief)],
      [...rows, [_("Total"), ...sides.map((side) => points(side.total))]],
    ),
  );
}

/** @type {import("./visit.js").Dialog} */
export const takenDialog = (state) =>
  state.match > 0
    ? { title: _("Scores"), body: [...drawPiles(state), drawTotals(state)] }
    : undefined;

/** @param {import("./protocol.js").Mistake} mistake */
const drawMistake = ({ title, after, cards, best, words, reason }) =>
  h(
    "div.mistake",
    {},
    h(
      "h3",
      {},
      title,
      Boolean(after?.length) && chips((after || []).flatMap((play) => play.split("-"))),
    ),
    h("p", {}, _("You:"), " ", chips(cards), " ", _("Best:"), " ", chips(best)),
    h("p", {}, h("b", {}, words), " ", prose(reason)),
  );

/** @param {import("./protocol.js").Review} review */
const drawReview = ({ judged, of, words, mistakes = [] }) =>
  panel(
    _("Review"),
    words
      ? h("p.grade", {}, words)
      : h("progress", { value: judged, max: of, "aria-label": _("Review") }),
    mistakes.map(drawMistake),
  );

/** Plain HTTP has no navigator.clipboard, and the older way wants a selection.
 * @param {string} text */
export function copyButton(text) {
  const onclick = (/** @type {{target: Element}} */ { target }) => {
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      return false;
    };
    getSelection()?.selectAllChildren(target);
    if (document.execCommand("copy")) toast(_("Copied."));
    getSelection()?.removeAllRanges();
    document.oncopy = null;
  };
  return h("button.copy", { type: "button", onclick }, _("Copy"));
}

/** @param {State} state */
export function drawEvening({ evening, scene }) {
  const rows = evening.map((one) => [
    one.name,
    `${one.won}/${one.matches}`,
    `${one.pig}`,
    points(one.points),
  ]);
  return (
    rows.length > 0 &&
    panel(
      _("The evening"),
      grid(["", _("won"), _("pig"), _("points")], rows),
      scene.evening && copyButton(scene.evening),
    )
  );
}

/** @param {State} state */
function drawWayOn(state) {
  const isOver = state.phase === "over";
  const wantsRematch = state.seat !== null && state.rematch.includes(state.seat);
  return h(
    "footer.actions",
    {},
    h("p", { ".refusal": visit.aside.isRefusal }, visit.aside.words || state.scene.task),
    state.paused && button(_("Resume"), () => ask({ do: "resume" })),
    !isOver && isAwaited(state) && button(_("Next game"), () => ask({ do: "ready" }), "primary"),
    isOver && state.yours && button(_("Back to the lobby"), () => ask({ do: "lobby" })),
    isOver &&
      state.seat !== null &&
      !wantsRematch &&
      button(_("Another match"), () => ask({ do: "rematch" }), "primary"),
  );
}

/** @param {State} state */
export function drawSheet(state) {
  const [winners, pig] = state.scene.verdict?.split("\n") || [];
  return h(
    "main.sheet",
    {},
    h(
      "div.scroll",
      {},
      winners && h("section.verdict", {}, picture("SQ"), h("h1", {}, winners), h("p", {}, pig)),
      panel(_("Game %d", state.game), drawPiles(state)),
      panel(_("Match"), drawTotals(state)),
      visit.review && drawReview(visit.review),
      state.phase === "over" && drawEvening(state),
    ),
    drawWayOn(state),
  );
}
