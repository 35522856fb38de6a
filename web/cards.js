// Cards as pictures and in words. A card is its word of the protocol: "SQ", or face up "SQ+".
import { _, h, picture } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = { S: _("spades"), H: _("hearts"), D: _("diamonds"), C: _("clubs") };
/** @type {Record<string, string>} */
const HONOURS = { J: _("jack"), Q: _("queen"), K: _("king"), A: _("ace") };
/** @type {Record<string, string>} */
const NICKNAMES = { SQ: _("pig"), DJ: _("sheep"), C10: _("transformer") };

/** @param {string} card */
const rankOf = (card) => card.slice(1).replace("+", "");

/** @param {string} card @param {number} marks */
export function spoken(card, marks = 0) {
  const name = _("%s of %s", HONOURS[rankOf(card)] || rankOf(card), SUITS[card[0]]);
  return [name, NICKNAMES[card], marks > 0 && _("exposed")].filter(Boolean).join(_(", "));
}

/** @param {string} card @param {number} marks how many times it is doubled */
export const face = (card, marks = 0) =>
  h(
    `span.card.${card[0]}.${card}`,
    { role: "img", "aria-label": spoken(card, marks) },
    h("span.index", {}, rankOf(card), picture(card[0], "suit")),
    picture(card in NICKNAMES ? card : card[0], "pip"),
    marks > 0 && h("span.marks", {}, "★".repeat(marks)),
  );

/** A card at the size of a word.
 * @param {string} card */
export const chip = (card, marks = card.endsWith("+") ? 2 : 0) =>
  h(
    `span.chip.${card[0]}.${card}`,
    { role: "img", "aria-label": spoken(card, marks) },
    marks > 0 && h("span.marks", {}, "★".repeat(marks)),
    rankOf(card),
    picture(card[0], "suit"),
  );

/** @param {string[]} cards @param {Record<string, number>} marks */
export const chips = (cards, marks = {}) =>
  h(
    "span.chips",
    {},
    cards.length > 0 ? cards.map((card) => chip(card, marks[card])) : _("nothing"),
  );

/** One of the server's sentences, with its cards drawn: as letters, iOS would make emoji of them.
 * @param {string} [sentence] */
export const prose = (sentence = "") =>
  sentence.split(/((?:10|[2-9JQKA])?[♠♥♦♣])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const suit = "SHDC"["♠♥♦♣".indexOf(part.slice(-1))];
    return part.length > 1 ? chip(suit + part.slice(0, -1)) : `${part}\uFE0E`;
  });
