// The hand, and what taps on it come to: one lifts a card, and a second plays it.
import { chips, face, prose, spoken } from "./cards.js";
import { _, button, h } from "./dom.js";
import { ask, isToChoose, tell, visit } from "./visit.js";

/** @typedef {import("./protocol.js").State} State */

const ROOMY_PX = 44;
const TIGHT_PX = 26;
const MARGINS_PX = 4;

/** @param {State} state */
const liftedCards = ({ scene }) =>
  scene.hand.flatMap(({ card, offers }, place) =>
    visit.lifted[place] ? [offers ? offers[visit.lifted[place] - 1].word : card] : [],
  );

/** @param {State} state @param {string[]} cards */
const isLegal = (state, cards) =>
  state.legal.includes(cards.join("-")) || state.legal.includes([...cards].reverse().join("-"));

/** @param {State} state */
const submit = (state) => ask({ do: state.phase, cards: liftedCards(state), ply: state.ply });

/** Lifts these cards and no others.
 * @param {State} state @param {string[]} words */
export function lift({ scene }, words) {
  const left = [...words];
  visit.lifted = scene.hand.map(({ card, offers }) => {
    const choices = offers?.map((offer) => offer.word) || [card];
    const index = left.findIndex((word) => choices.includes(word));
    return index < 0 ? 0 : choices.indexOf(left.splice(index, 1)[0]) + 1;
  });
}

/** @param {State} state @param {number} place */
function tapToPlay(state, place) {
  const { card, half } = state.scene.hand[place];
  const before = liftedCards(state);
  if (visit.lifted[place] && isLegal(state, before)) return submit(state);
  const plays = state.legal.map((play) => play.split("-")).filter((play) => play.includes(card));
  if (visit.lifted[place]) visit.lifted = [];
  else if (isLegal(state, [...before, card])) visit.lifted[place] = 1;
  else if (half && plays.length === 1 && plays[0][0] === plays[0][1]) lift(state, plays[0]);
  else visit.lifted = state.scene.hand.map((_card, other) => Number(other === place));
  return tell(liftedCards(state).length === 1 ? half || "" : "");
}

/** @param {State} state @param {number} place */
function tap(state, place) {
  const { refusal, offers } = state.scene.hand[place];
  visit.isLingering = false;
  if (!isToChoose(state)) return tell("");
  if (refusal) return tell(refusal, true);
  if (!offers) return tapToPlay(state, place);
  visit.lifted[place] = ((visit.lifted[place] || 0) + 1) % (offers.length + 1);
  return tell(offers[visit.lifted[place] - 1]?.words || "");
}

/** The arrows go from card to card, and Escape puts them down.
 * @param {KeyboardEvent & {currentTarget: Element}} event */
function hearKey(event) {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const place = cards.findIndex((card) => card === document.activeElement);
  const goal = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
  if (goal !== undefined) {
    event.preventDefault();
    cards[(goal + cards.length) % cards.length].focus();
  } else if (event.key === "Escape") {
    putDown();
  }
}

export function putDown() {
  visit.lifted = [];
  visit.isLingering = false;
  tell("");
}

/** Where the rows of a hand end: between suits, unless that would crowd a row.
 * @param {string[]} cards @param {number} rows @param {number} most in a row */
function rowEnds(cards, rows, most) {
  const ends = [0];
  for (let left = rows; left > 1; left--) {
    const start = ends[ends.length - 1];
    const even = start + Math.ceil((cards.length - start) / left);
    const fits = (/** @type {number} */ end) =>
      end > start && end - start <= most && cards.length - end <= most * (left - 1);
    const breaks = [...cards.keys()].filter(
      (end) => fits(end) && cards[end][0] !== cards[end - 1][0],
    );
    ends.push(breaks.sort((a, b) => Math.abs(a - even) - Math.abs(b - even))[0] || even);
  }
  return ends;
}

/** @param {State} state @param {number} place */
function heldCard(state, place, isActive = false) {
  const { hand, marks } = state.scene;
  const { card, refusal, offers } = hand[place];
  const level = visit.lifted[place] || 0;
  const shownMarks = offers ? level : marks[card];
  const first = hand.findIndex((held) => !held.refusal);
  const props = {
    type: "button",
    "data-key": `${card} ${hand[place - 1]?.card === card}`,
    "data-card": card,
    "aria-label": spoken(card, shownMarks),
    "aria-pressed": String(level > 0),
    "aria-disabled": String(!isActive || Boolean(refusal)),
    tabindex: place === Math.max(first, 0) ? 0 : -1,
    ".barred": isActive && Boolean(refusal),
    onclick: () => tap(state, place),
  };
  return h("button.held", props, face(card, shownMarks));
}

/** The hand keeps the height that it was dealt at, so that nothing else moves.
 * @param {State} state @param {boolean} isActive */
export function drawHand(state, isActive) {
  const cards = state.scene.hand.map((held) => held.card);
  const isBeside = matchMedia("(orientation: landscape) and (max-height: 500px)").matches;
  const width = Math.min(innerWidth * (isBeside ? 0.5 : 1), 900) - 2 * MARGINS_PX;
  const rowsFor = (/** @type {number} */ count) =>
    Math.min(Math.ceil(count / Math.floor(width / ROOMY_PX)), innerHeight < 640 ? 3 : 4);
  const rows = rowsFor(cards.length);
  const most = Math.min(
    Math.floor(width / TIGHT_PX),
    Math.max(Math.ceil(cards.length / rows) + 1, Math.floor(width / ROOMY_PX)),
  );
  const starts = rowEnds(cards, rows, most);
  const props = {
    role: "group",
    "aria-label": _("Your hand"),
    ".active": isActive,
    onkeydown: hearKey,
  };
  return h(
    "div.hand",
    { ...props, "data-rows": rowsFor(state.scene.hand_size) },
    starts.map((start, row) =>
      h(
        "div.row",
        {},
        cards.slice(start, starts[row + 1]).map((_card, i) => heldCard(state, start + i, isActive)),
      ),
    ),
  );
}

/** The button that does what the lifted cards stand for, if they stand for anything.
 * @param {State} state */
export function drawSubmit(state) {
  const cards = liftedCards(state);
  const isExposing = state.phase === "expose";
  if (!isExposing && !isLegal(state, cards)) return null;
  const label = isExposing
    ? cards.length > 0
      ? _("Done")
      : _("Pass")
    : [_("Play it"), chips(cards)];
  return button(label, () => submit(state), "primary");
}

/** @param {import("./protocol.js").Hint} hint @returns {import("./visit.js").Dialog} */
export const hintDialog = (hint) => (state) => {
  const choose = (/** @type {string[]} */ cards) => {
    lift(state, cards);
    visit.dialog = null;
    tell("");
  };
  const rows = hint.choices.map(({ cards, words, reason }) =>
    button(
      [chips(cards), h("b", {}, words), h("span.reason", {}, prose(reason))],
      () => choose(cards),
      "choice",
    ),
  );
  return isToChoose(state) ? { title: _("Hint"), body: [hint.words, ...rows] } : undefined;
};
