// A game in play: the felt with its seats and the trick, and under it the task and the hand.
import { chip, face, prose } from "./cards.js";
import { _, button, h, picture, points } from "./dom.js";
import { drawHand, drawSubmit, putDown } from "./hand.js";
import { takenDialog } from "./sheet.js";
import { ask, isToChoose, show, visit } from "./visit.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./protocol.js").Trick} Trick */

/** There is room on a plate for the number of hearts only.
 * @param {string[]} cards
 * @param {Record<string, number>} marks */
function takenChips(cards, marks) {
  const hearts = cards.filter((card) => card[0] === "H").length;
  const label = { role: "img", "aria-label": `${_("hearts")} ${hearts}` };
  return [
    ...cards.filter((card) => card[0] !== "H").map((card) => chip(card, marks[card])),
    hearts > 0 && h("span.chip.H", label, picture("H", "suit"), `×${hearts}`),
  ];
}

/** @param {State} state @param {number} number */
function drawSeat(state, number) {
  const { name, note, side, taken, exposed, face_down } = state.scene.seats[number];
  const { marks } = state.scene;
  const isDue = state.phase === "play" ? state.turn === number : state.awaited.includes(number);
  return h(
    `div.seat.${side}`,
    { "data-key": side },
    h(
      "button.plate",
      { type: "button", ".due": isDue && !visit.isLingering, onclick: () => show(takenDialog) },
      h("bdi.name", {}, name),
      note && h("small", {}, note),
      h("span.chips", {}, points(state.scores[number]), takenChips(taken, marks)),
    ),
    (face_down || (exposed.length > 0 && number !== state.seat)) &&
      h(
        "span.chips.shown",
        {},
        exposed.map((card) => chip(card, marks[card])),
        face_down && h("small", {}, face_down),
      ),
  );
}

/** @param {State} state @param {Trick | undefined} trick */
function drawTrick({ scene }, trick, isPast = false) {
  const plays = trick?.plays.map(({ seat, cards, words }) =>
    h(
      `div.play.${scene.seats[seat].side}`,
      {
        "data-key": `${trick.number} ${seat}`,
        ".winning": seat === trick.winner,
        role: "img",
        "aria-label": words,
      },
      cards.map((card) => face(card, scene.marks[card])),
    ),
  );
  const taker = isPast && trick ? scene.seats[trick.winner].side : undefined;
  return h("div.trick", { "data-taker": taker }, plays || []);
}

/** @type {import("./visit.js").Dialog} */
export function lastTrickDialog({ scene }) {
  const trick = scene.last_trick;
  const plays = trick?.plays.map(({ seat, cards }) =>
    h(
      "div.laid",
      {},
      h(
        "div.play",
        { ".winning": seat === trick.winner },
        cards.map((card) => face(card, scene.marks[card])),
      ),
      h("bdi.name", {}, scene.seats[seat].name),
    ),
  );
  return {
    title: _("Last trick"),
    body: [
      plays && h("div.cloth", {}, plays),
      h("p", {}, trick?.words || _("No trick has been taken yet.")),
    ],
  };
}

/** @param {State} state */
function drawFelt(state) {
  const { scene } = state;
  const trick = visit.isLingering ? scene.last_trick : scene.trick || scene.last_trick;
  const onclick = (/** @type {Event & {target: Element}} */ event) =>
    event.target.closest("button") || putDown();
  return h(
    "div.felt",
    { "data-seats": scene.seats.length, onclick },
    picture("SQ", "watermark"),
    drawTrick(state, trick, !visit.isLingering && !scene.trick),
    scene.seats.map((_seat, number) => drawSeat(state, number)),
    scene.last_trick && button(_("Last trick"), () => show(lastTrickDialog), "corner.left"),
    state.help && isToChoose(state) && button(_("Hint"), () => ask({ do: "hint" }), "corner.right"),
  );
}

/** @param {State} state @param {boolean} isActive */
function drawTask(state, isActive) {
  const { scene } = state;
  const news = [
    state.ply > 1 && scene.event,
    (visit.isLingering ? scene.last_trick : scene.trick)?.words,
  ];
  const task = isActive || !visit.isLingering ? scene.task : "";
  const action = state.paused
    ? button(_("Resume"), () => ask({ do: "resume" }), "primary")
    : isActive && drawSubmit(state);
  return h(
    "div.task",
    { ".active": isActive, ".refusal": visit.aside.isRefusal },
    h("p", {}, prose(visit.aside.words || [...news, task].filter(Boolean).join(" "))),
    action || (state.can_finish && button(_("Finish"), () => ask({ do: "finish" }))),
  );
}

/** @param {State} state */
export function drawTable(state) {
  const isActive = isToChoose(state) && !(visit.isLingering && state.scene.trick);
  return h(
    "main.table",
    {},
    drawFelt(state),
    drawTask(state, isActive),
    state.seat !== null && drawHand(state, isActive),
  );
}
