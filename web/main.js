// The page's loop: a message or a tap changes the visit, and the whole page is drawn from that.
import { _, announce, button, field, form, h, iconButton, morph, points } from "./dom.js";
import { hintDialog } from "./hand.js";
import { Link } from "./link.js";
import { drawDoor, drawLobby, drawNameForm, rulebookDialog, seatsDialog } from "./lobby.js";
import { drawSheet, takenDialog } from "./sheet.js";
import { drawTable, lastTrickDialog } from "./table.js";
import { ask, isToChoose, newVisit, redraw, show, toast, visit } from "./visit.js";
import { language } from "./words.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./visit.js").Dialog} Dialog */

const LINGER_MS = 1500;
const REMARKS_KEPT = 100;
const CHAT_BYTES = 400;
const URGENT_SECONDS = 10;

const page = /** @type {Element} */ (document.getElementById("page"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
let lingering = 0;
let usesKeys = false;

/** @param {State | null} state */
const turnOf = (state) =>
  state && [state.match, state.game, state.phase, state.ply, isToChoose(state)].join();

/** @param {State} old @param {State} state of the same game */
function followPlay(old, state) {
  const { last_trick: last, trick } = state.scene;
  const plays = [...(last?.plays || []), ...(trick?.plays || [])];
  for (const play of plays.slice(Math.max(0, plays.length - (state.ply - old.ply))))
    announce(play.words);
  if (!last || last.number <= (old.scene.last_trick?.number || 0)) return;
  announce(last.words || "");
  visit.isLingering = true;
  clearTimeout(lingering);
  lingering = setTimeout(() => {
    visit.isLingering = false;
    redraw();
  }, LINGER_MS);
}

/** @param {State} state */
function hearState(state) {
  const old = visit.state;
  visit.state = state;
  visit.setup = state.setup || visit.setup;
  visit.deadline = performance.now() + (state.time_left ?? Infinity);
  if (turnOf(old) === turnOf(state)) return;
  visit.lifted = [];
  visit.aside = { words: "", isRefusal: false };
  if (old?.match !== state.match && visit.dialog !== chatDialog) visit.dialog = null;
  if (old?.match === state.match && old.game === state.game && old.ply <= state.ply)
    followPlay(old, state);
  else visit.isLingering = false;
  if (state.phase === "play" || state.phase === "expose") visit.review = null;
  for (const words of [
    state.scene.event,
    isToChoose(state) && state.scene.task,
    state.scene.verdict,
  ])
    if (words) announce(words);
  if (state.phase === "score")
    announce(state.scene.piles.map((pile) => `${pile.title} ${pile.score}`).join(_(", ")));
}

/** @param {import("./protocol.js").Remark} remark */
function hearRemark(remark) {
  if (!remark.words) return;
  if (remark.earlier && visit.remarks.some((old) => old.time === remark.time)) return;
  visit.remarks = [remark, ...visit.remarks].slice(0, REMARKS_KEPT);
  if (remark.hint) visit.dialog = hintDialog(remark.hint);
  else if (visit.link?.status === "open" && !remark.earlier) toast(remark.words);
  visit.hasUnread ||= remark.is === "said" && visit.dialog !== chatDialog;
}

/** @param {import("./protocol.js").Message} message */
function hear(message) {
  if (message.is === "state") hearState(message);
  else if (message.is === "said" || message.is === "notice") hearRemark(message);
  else if (message.is === "game") visit.games[message.game - 1] = message.side_scores;
  else if (message.is === "review") visit.review = message;
  else if (message.is === "error") toast(message.words || "");
  if (visit.link?.status === "open") redraw();
}

/** @type {Dialog} */
function chatDialog() {
  const say = (/** @type {string} */ text) => ask({ do: "say", text });
  visit.hasUnread = false;
  const body = [
    h(
      "ol.remarks",
      { tabindex: 0 },
      visit.remarks.map(({ is, words }) => h(`li.${is}`, {}, words)),
    ),
    h(
      "div.phrases",
      {},
      visit.setup.phrases.map(([text, words]) => button(words, () => say(text))),
    ),
    form(
      async (text, _verb, element) => (await say(text)) && element.reset(),
      field({ "aria-label": _("Chat"), enterkeyhint: "send", autofocus: true }, CHAT_BYTES),
      h("button.primary", {}, _("Send")),
    ),
  ];
  return { title: _("Chat"), body };
}

/** @type {Dialog} */
const leaveDialog = () => ({
  title: _("Leave the table?"),
  body: [
    h("p", {}, _("While the table is open, its invitation brings you back in this browser.")),
    h(
      "div.buttons",
      {},
      button(_("Stay"), () => show(null)),
      button(_("Leave"), leave, "danger"),
    ),
  ],
});

function leave() {
  visit.link?.ask({ do: "leave" });
  location.hash = "";
}

/** @type {Dialog} */
function menuDialog(state) {
  const isPlaying = state.match > 0 && state.phase !== "over";
  const doing = (/** @type {string} */ verb) => async () => (await ask({ do: verb })) && show(null);
  const rows = [
    state.match > 0 && button(_("Scores"), () => show(takenDialog)),
    state.match > 0 && button(_("Last trick"), () => show(lastTrickDialog)),
    button(_("Rules"), () => show(rulebookDialog)),
    state.match > 0 && button(_("The table"), () => show(seatsDialog)),
    state.can_undo && button(_("Undo"), doing("undo")),
    isPlaying && state.seat !== null && !state.paused && button(_("Pause"), doing("pause")),
    state.match > 0 &&
      (state.seat !== null || state.yours) &&
      button(_("Back to the lobby"), doing("lobby")),
    button(_("Leave"), () => show(leaveDialog), "danger"),
  ];
  return { title: _("Menu"), body: [h("div.stack", {}, rows)] };
}

function drawClock() {
  const seconds = Math.max(0, Math.ceil((visit.deadline - performance.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    seconds < Infinity &&
    h("span.clock", { role: "timer", ".urgent": seconds <= URGENT_SECONDS }, time)
  );
}

/** @param {State} state */
function drawBar(state) {
  const isWide = Math.min(innerWidth, innerHeight) > 500;
  const totals = state.scene.sides?.map(({ title, brief, total }) =>
    h("span", {}, h("bdi", {}, isWide ? title : brief), points(total)),
  );
  if (totals?.length === 2 || isWide)
    totals?.unshift(h("span.game", {}, h("bdi", {}, _("Game")), h("b", {}, `${state.game}`)));
  return h(
    "header.bar",
    { ".unread": visit.hasUnread },
    totals ? button(totals, () => show(takenDialog), "standing") : h("h1", {}, _("Gongzhu")),
    !totals && state.watchers > 0 && h("small", {}, _("%d watching", state.watchers)),
    drawClock(),
    iconButton("chat", _("Chat"), () => show(chatDialog)),
    iconButton("menu", _("Menu"), () => show(menuDialog)),
  );
}

/** @param {string | false | undefined} words @param {import("./dom.js").Child[]} buttons */
const banner = (words, ...buttons) =>
  words && h("div.banner", { role: "alert", "data-key": words }, h("p", {}, words), ...buttons);

const lostWords = () => visit.link?.suspension || _("The connection is lost. Dialling again...");

/** @param {State} state */
function drawQuestion({ scene: { question }, claimant: name }) {
  const answer = (/** @type {string} */ verb) => () => ask({ do: verb, name });
  const yes = question && button(_("Yes"), answer(question.yes), "primary");
  return banner(question?.words, question?.no && button(_("No"), answer(question.no)), yes);
}

/** @param {State} state */
const drawBanners = (state) =>
  h(
    "div.banners",
    {},
    banner(visit.link?.status === "lost" && lostWords()),
    banner(state.scene.trouble),
    drawQuestion(state),
    visit.toast &&
      visit.dialog !== chatDialog &&
      h("p.toast", { "aria-hidden": "true", "data-key": visit.toast }, visit.toast),
  );

/** A friend may paste the link, or the line for ssh, in place of the code.
 * @param {string} text */
function goTo(text) {
  const code =
    (text.match(/#([\w-]+)/) || text.match(/([\w-]+)@/))?.[1] || text.replace(/\s+/g, "-");
  if (code === visit.link?.code) start();
  else location.hash = code;
}

function drawCodeForm() {
  const { link } = visit;
  const trouble = link?.ending || (link?.status === "lost" && lostWords());
  if (link && !trouble) return drawDoor(h("progress", { "aria-label": _("Gongzhu") }));
  return drawDoor(
    h("p.refusal", { role: "alert" }, trouble),
    visit.state && button(_("Try again"), start, "primary"),
    form(
      (text) => goTo(text.normalize("NFKC")),
      h("label", { for: "code" }, _("The table's code")),
      field({
        id: "code",
        value: link?.code.replace(/^new$/, ""),
        autocapitalize: "none",
        autocorrect: "off",
        spellcheck: "false",
      }),
      h(
        "div.buttons",
        {},
        h("button", { ".primary": !visit.state }, _("Join")),
        button(_("Open a table"), () => goTo("new")),
      ),
    ),
  );
}

/** @param {State} state */
function drawScreen(state) {
  if (!state.name && !state.asking && state.seat === null)
    return [drawBanners(state), drawNameForm(state)];
  const isPlaying = state.phase === "play" || state.phase === "expose" || visit.isLingering;
  const draw = state.phase === "lobby" ? drawLobby : isPlaying ? drawTable : drawSheet;
  return [drawBar(state), drawBanners(state), draw(state)];
}

/** @param {import("./visit.js").Sheet | null | undefined} sheet */
function drawDialog(sheet) {
  if (!sheet) {
    visit.dialog = null;
    dialog.close();
    return morph(dialog, []);
  }
  morph(dialog, [
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, sheet.title),
      iconButton("close", _("Close"), () => show(null)),
    ),
    visit.aside.isRefusal && h("p.refusal", { role: "alert" }, visit.aside.words),
    h("div.content", { "data-key": sheet.title }, sheet.body),
  ]);
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
}

/** @param {State | null} state */
function titleOf(state) {
  const mover = state?.phase === "play" && !state.paused && state.scene.seats[state.turn ?? 0].name;
  if (state && isToChoose(state)) return `● ${_("Your turn")}`;
  return mover
    ? _("Waiting for %s", mover)
    : state?.scene.verdict?.split("\n")[0] || state?.scene.task;
}

/** A keyboard whose button has gone from the page goes on from the one that matters most. */
function keepFocus() {
  const next = page.querySelector('.held[tabindex="0"]') || page.querySelector(".actions .primary");
  if (usesKeys && document.activeElement === document.body && next instanceof HTMLElement)
    next.focus({ preventScroll: true });
}

function draw() {
  const { link } = visit;
  const state = link && !link.ending && link.status !== "dialling" ? visit.state : null;
  if (link?.status === "open" && location.hash !== `#${link.code}`)
    history.replaceState(null, "", `#${link.code}`);
  morph(page, state ? drawScreen(state) : [drawCodeForm()]);
  drawDialog(state && visit.dialog?.(state));
  document.title = [titleOf(state), _("Gongzhu")].filter(Boolean).join(" · ");
  keepFocus();
}

function start() {
  visit.link?.hangUp();
  Object.assign(visit, newVisit());
  const code = location.hash.match(/[\w-]+/)?.[0];
  if (code) visit.link = new Link(code, { hear, change: redraw });
  draw();
}

function wake() {
  if (document.hidden) return;
  visit.link?.check();
  Reflect.get(navigator, "wakeLock")
    ?.request("screen")
    .catch(() => "refused");
}

/** Any touch or key shows that a player is there, for whom the others have given up waiting. */
const showPresence = () => visit.state?.scene.missed && ask({ do: "here" });

/** iOS lays its keyboard over the page, and a dialog has to fit in what is left. */
function fitAboveKeyboard() {
  dialog.style.setProperty("--seen", `${visualViewport?.height}px`);
  dialog.style.setProperty("--from", `${visualViewport?.offsetTop}px`);
}

document.documentElement.lang = language;
addEventListener("redraw", draw);
addEventListener("resize", draw);
addEventListener("hashchange", start);
addEventListener("online", wake);
addEventListener("click", showPresence);
addEventListener("keyup", showPresence);
addEventListener("keydown", (event) => (usesKeys ||= event.key === "Tab"));
addEventListener("touchstart", () => (usesKeys = false));
document.addEventListener("visibilitychange", wake);
visualViewport?.addEventListener("resize", fitAboveKeyboard);
visualViewport?.addEventListener("scroll", fitAboveKeyboard);
dialog.addEventListener("close", () => dialog.open || !visit.dialog || show(null));
dialog.addEventListener("click", (event) => event.target === dialog && show(null));
setInterval(() => visit.deadline < Infinity && draw(), 1000);
start();
wake();
