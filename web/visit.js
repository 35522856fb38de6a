// All that the page remembers of a visit to a table. Whoever changes it calls redraw().
import { announce } from "./dom.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {{title: string, body: import("./dom.js").Child[]}} Sheet */
/** @typedef {(state: State) => Sheet | undefined} Dialog */

const TOAST_MS = 4000;

export const newVisit = () => ({
  link: /** @type {import("./link.js").Link | null} */ (null),
  state: /** @type {State | null} */ (null),
  setup: /** @type {import("./protocol.js").Setup} */ ({}),
  review: /** @type {import("./protocol.js").Review | null} */ (null),
  remarks: /** @type {import("./protocol.js").Remark[]} */ ([]),
  /** Each finished game's scores, by seat. */
  games: /** @type {number[][]} */ ([]),
  /** For each place in the hand, 1 if that card is lifted; while exposing, which offer from 1. */
  lifted: /** @type {number[]} */ ([]),
  dialog: /** @type {Dialog | null} */ (null),
  /** Said in place of the task, until the next tap or turn. */
  aside: { words: "", isRefusal: false },
  toast: "",
  hasUnread: false,
  /** A finished trick is still on the felt, to be read. */
  isLingering: false,
  deadline: Infinity,
});

export const visit = newVisit();

export const redraw = () => dispatchEvent(new Event("redraw"));

/** @param {Dialog | null} dialog */
export function show(dialog) {
  visit.dialog = dialog;
  tell("");
}

/** @param {string} words */
export function tell(words, isRefusal = false) {
  visit.aside = { words, isRefusal };
  if (words) announce(words);
  redraw();
}

let toastTimer = 0;

/** @param {string} words */
export function toast(words) {
  visit.toast = words;
  if (words) announce(words);
  clearTimeout(toastTimer);
  if (words) toastTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** Returns whether the table has done it, and otherwise tells why not.
 * @param {import("./protocol.js").Request} request */
export async function ask(request) {
  const refusal = (await visit.link?.ask(request)) || "";
  if (refusal || visit.aside.isRefusal) tell(refusal, Boolean(refusal));
  return !refusal;
}

/** @param {State} state */
export const isAwaited = (state) => state.seat !== null && state.awaited.includes(state.seat);

/** @param {State} state */
export const isToChoose = (state) =>
  isAwaited(state) && !state.paused && (state.phase === "play" || state.phase === "expose");
