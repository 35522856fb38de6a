// The table apart from its cards: the invitation, the seats, the rules and the owner's powers.
import { prose } from "./cards.js";
import { _, button, field, form, h, picture } from "./dom.js";
import { stored } from "./link.js";
import { copyButton, drawEvening, panel } from "./sheet.js";
import { ask, show, visit } from "./visit.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./visit.js").Dialog} Dialog */

const NAME_BYTES = 63;

/** A setting: a menu where there are choices, and otherwise only its words.
 * @param {string} title @param {string} words of the value in force
 * @param {import("./protocol.js").Choice[] | false} choices
 * @param {(value: string) => Request} request */
function setting(title, words, choices, request, help = "") {
  const all = choices || [];
  const options = [
    !all.some((choice) => choice[1] === words) &&
      h("option", { selected: true, disabled: true }, words),
    ...all.map(([value, label]) =>
      h("option", { value, selected: label === words }, label.replace(/[♠♥♦♣]/, "$&\uFE0E")),
    ),
  ];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) =>
    ask(request(event.target.value));
  return h(
    "label.setting",
    { "data-key": title },
    h("span.title", {}, title),
    all.length > 0 ? h("select", { onchange }, options) : h("span.value", {}, prose(words)),
    help && h("small", {}, prose(help)),
  );
}

/** @type {Dialog} */
export const rulebookDialog = () => ({
  title: _("Rules"),
  body: visit.setup.book.flatMap(({ heading, term, words }) => [
    heading && h("h3", {}, heading),
    h("p", {}, term && [...prose(term), " "], prose(words)),
  ]),
});

/** @param {string} rules */
const setRules = (rules) => ({ do: "set", rules });

/** @type {Dialog} */
function rulesDialog(state) {
  if (!state.yours || state.match > 0) return undefined;
  const { rules, presets, options } = visit.setup;
  const rows = options.map(({ title, words, choices, help }) =>
    setting(title, words, choices, setRules, help),
  );
  return {
    title: _("House rules"),
    body: [setting(_("Rule set"), rules, presets, setRules), ...rows],
  };
}

/** @param {State} state */
function drawSettings(state) {
  const { rules, length, clock, presets, lengths, clocks } = visit.setup;
  const sets = state.yours && state.match === 0;
  /** @type {import("./protocol.js").Choice[]} */
  const switches = [
    ["", _("off")],
    ["on", _("on")],
  ];
  return [
    setting(_("Rule set"), rules, sets && presets, setRules),
    setting(_("Length"), length, sets && !state.prepared && lengths, (deals) => ({
      do: "set",
      deals: +deals,
    })),
    setting(_("Clock"), clock, state.yours && clocks, (seconds) => ({
      do: "set",
      clock: +seconds,
    })),
    setting(_("Hints and undo"), switches[+state.help][1], state.yours && switches, (on) => ({
      do: "set",
      help: !!on,
    })),
    h(
      "div.buttons",
      {},
      sets && button(_("House rules"), () => show(rulesDialog)),
      button(_("Read the rules"), () => show(rulebookDialog)),
    ),
  ];
}

/** @param {string} name @param {string} verb @param {number} [seat] */
async function enter(name, verb, seat) {
  stored("name", name);
  if (await ask({ do: verb || "sit", name, seat })) show(null);
}

/** @param {string} value */
const nameField = (value) =>
  field({ value, id: "name", autocomplete: "nickname", enterkeyhint: "go" }, NAME_BYTES);

/** @param {number} seat @returns {Dialog} */
const seatDialog = (seat) => (state) => {
  if (seat >= state.scene.seats.length) return undefined;
  const { name, holder, open, player } = state.scene.seats[seat];
  const isOwn = seat === state.seat || seat === state.next_seat;
  const isLobby = state.match === 0;
  const doing = (/** @type {Request} */ request) => async () => (await ask(request)) && show(null);
  const askToSwap = () => {
    visit.link?.ask({ do: "sit", seat });
    show(null);
  };
  const removal = state.waiting[seat] ? { name: state.waiting[seat] } : { seat, name };
  const swaps = state.scene.seats.flatMap((other, number) =>
    number === seat
      ? []
      : [
          button(
            _("Swap with %s", other.open ? _("Seat %d", number) : other.name),
            doing({ do: "swap", seats: [seat, number] }),
          ),
        ],
  );
  const body = [
    h("p", {}, holder),
    isOwn &&
      isLobby &&
      form(
        (text) => enter(text, "sit"),
        h("label", { for: "name" }, _("Your name")),
        nameField(state.name),
        h("button", {}, _("Done")),
      ),
    open &&
      isLobby &&
      state.yours &&
      setting(_("Computer"), player || name, visit.setup.players, (player) => ({
        do: "computer",
        seat,
        player,
      })),
    h(
      "div.stack",
      {},
      !isOwn &&
        open &&
        (isLobby || state.seat === null) &&
        button(_("Sit here"), () => enter(state.name, "sit", seat), "primary"),
      !isOwn &&
        !open &&
        isLobby &&
        !state.yours &&
        state.seat !== null &&
        button(_("Ask to swap"), askToSwap, "primary"),
      isOwn && isLobby && button(_("Watch"), doing({ do: "watch" })),
      isLobby && state.yours && !open && swaps,
      !isOwn &&
        !open &&
        state.yours &&
        button(_("Remove"), doing({ do: "remove", ...removal }), "danger"),
    ),
  ];
  return { title: _("Seat %d", seat), body };
};

/** @param {State} state */
const drawChairs = ({ scene, seat: own }) =>
  h(
    "div.felt.chairs",
    { "data-seats": scene.seats.length },
    picture("SQ", "emblem"),
    scene.seats.map(({ side, holder, open }, seat) =>
      h(
        `button.chair.${side}`,
        {
          type: "button",
          "data-key": seat + 1,
          ".open": open,
          ".own": seat === own,
          onclick: () => show(seatDialog(seat)),
        },
        h("small", {}, _("Seat %d", seat)),
        h("bdi", {}, holder),
      ),
    ),
  );

/** @type {Dialog} */
function qrDialog({ link }) {
  const rows = visit.setup.qr_code;
  const d = rows
    .flatMap((row, y) => [...row].map((dark, x) => (+dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return {
    title: _("QR code"),
    body: [h("svg.qr", { viewBox, role: "img", "aria-label": link }, h("path", { d }))],
  };
}

/** Behind a tunnel that it was not told of, the server's own link would lead nowhere.
 * @param {State} state */
function drawInvitation(state) {
  const isAtServer = /^(localhost|127\.|\[::1])/.test(location.hostname);
  const url = isAtServer ? state.link : `${location.href.split("#")[0]}#${state.code}`;
  const hasCode = url === state.link && visit.setup.qr_code.length > 0;
  return [
    h("p.invitation", {}, url),
    h(
      "div.buttons",
      {},
      copyButton(url),
      "share" in navigator &&
        button(_("Share"), () => navigator.share({ url }).catch(() => "cancelled")),
      hasCode && button(_("QR code"), () => show(qrDialog)),
    ),
  ];
}

/** The lobby, as it is in the middle of a match.
 * @type {Dialog} */
export const seatsDialog = (state) => ({
  title: _("The table"),
  body: [
    drawChairs(state),
    ...drawSettings(state),
    h("h3", {}, _("Send your friends:")),
    ...drawInvitation(state),
    drawEvening(state),
  ],
});

/** @param {State} state */
export const drawLobby = (state) =>
  h(
    "main.lobby",
    {},
    h(
      "div.scroll",
      {},
      drawChairs(state),
      state.scene.line && h("p", {}, state.scene.line),
      panel(_("Send your friends:"), drawInvitation(state)),
      panel(_("The match"), drawSettings(state)),
      drawEvening(state),
    ),
    h(
      "footer.actions",
      {},
      h("p", { ".refusal": visit.aside.isRefusal }, visit.aside.words || state.scene.task),
      state.yours && button(_("Draw for seats"), () => ask({ do: "draw" })),
      state.yours && button(_("Start the match"), () => ask({ do: "start" }), "primary"),
    ),
  );

/** @param {(import("./dom.js").Child)[]} children */
export const drawDoor = (...children) =>
  h(
    "main.door",
    {},
    h("div.sign", {}, picture("SQ"), h("h1", {}, _("Gongzhu"))),
    h("div.panel", {}, ...children),
  );

/** @param {State} state */
export function drawNameForm({ scene, names }) {
  const present = names.filter(Boolean);
  const hasRoom = scene.seats.some((seat) => seat.open);
  return drawDoor(
    present.length > 0 && h("p", {}, _("At the table: %s", present.join(_(", ")))),
    h(
      "p.refusal",
      { role: "alert" },
      visit.aside.words || (!hasRoom && _("Every seat is taken, but you can watch.")),
    ),
    form(
      (name, verb) => enter(name, verb),
      h("label", { for: "name" }, _("What shall the others call you?")),
      nameField(stored("name")),
      h(
        "div.buttons",
        {},
        h("button", { value: "sit", ".primary": hasRoom }, _("Sit down")),
        h("button", { value: "watch", ".primary": !hasRoom }, _("Watch")),
      ),
    ),
  );
}
