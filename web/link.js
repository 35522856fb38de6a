// The line to a table. It dials again when the line is lost, and comes back as the same person.
// Nothing is queued: a request that cannot go now is dropped, so no tap is ever replayed.
import { language } from "./words.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {{hear(message: Message): void, change(): void}} Listener */

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const ANSWER_MS = 10000;
const PROBE_MS = 2500;
const SILENCE_MS = 40000; // the server sends a pulse every 14 s

/** A browser may forbid storage; the token then lasts as long as the page.
 * @param {string} key @param {string} [value] */
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`gongzhu ${key}`, value);
    return localStorage.getItem(`gongzhu ${key}`) || "";
  } catch {
    return "";
  }
}

/** @param {string} code */
const tokenKey = (code) => `token ${code.toLowerCase().replace(/-/g, "")}`;

export class Link {
  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.code = code;
    this.listener = listener;
    this.token = stored(tokenKey(code));
    /** @type {"dialling" | "open" | "lost" | "ended"} */
    this.status = "dialling";
    /** Why the server has hung up. */
    this.ending = "";
    /** That the host has stopped the table, which is then dialled until it opens again. */
    this.suspension = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Map<number, (refusal: string) => void>} */
    this.unanswered = new Map();
    /** The latest state, held back until this person has their place again.
     * @type {import("./protocol.js").State | null} */
    this.arrived = null;
    this.lastId = this.timer = 0;
    this.pause = FIRST_PAUSE_MS;
    this.dial();
  }

  dial() {
    this.hangUp();
    const url = new URL(
      `table/${encodeURIComponent(this.code)}?narrate=${language}`,
      location.href,
    );
    url.protocol = url.protocol.replace("http", "ws");
    this.socket = new WebSocket(url);
    this.socket.onopen = () => this.greet();
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    this.expect(ANSWER_MS);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.unanswered.clear();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** A phone loses its line without a word, so silence counts as that.
   * @param {number} wait */
  expect(wait) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), wait);
  }

  lose() {
    this.hangUp();
    this.status = "lost";
    this.timer = setTimeout(() => this.dial(), this.pause);
    this.pause = Math.min(2 * this.pause, LONGEST_PAUSE_MS);
    this.listener.change();
  }

  /** After the screen was locked, or the network has changed. */
  check() {
    if (this.status === "lost") this.dial();
    if (this.status !== "open") return;
    this.ask({ do: "ask" });
    this.expect(PROBE_MS);
  }

  async greet() {
    const refusal = this.code.toLowerCase() === "new" && (await this.ask({ do: "open" }));
    if (refusal) return this.end(refusal);
    this.ask({ do: "history" });
    const greeted = this.ask({ do: "ask" });
    await (this.token ? this.ask({ do: "sit", token: this.token }) : greeted);
    if (this.arrived) this.listener.hear(this.arrived);
    this.arrived = null;
    this.status = "open";
    this.suspension = "";
    this.pause = FIRST_PAUSE_MS;
    this.listener.change();
  }

  /** @param {string} reason */
  end(reason) {
    this.hangUp();
    this.status = "ended";
    this.ending = reason;
    this.listener.change();
  }

  /** Gives the refusal, or "" for a yes; and nothing at all if the line is lost.
   * @param {Request} request @returns {Promise<string>} */
  ask(request) {
    return new Promise((resolve) => {
      if (this.socket?.readyState !== WebSocket.OPEN) return;
      if (this.unanswered.size === 0) this.expect(ANSWER_MS);
      this.unanswered.set(++this.lastId, resolve);
      this.socket.send(JSON.stringify({ ...request, id: this.lastId }));
    });
  }

  /** @param {Message} message */
  hear(message) {
    if (message.is === "error" && message.closing) return this.end(message.words || "");
    if (message.is === "notice" && message.what === "suspended") {
      this.suspension = message.words || "";
      return this.lose();
    }
    if ("code" in message) this.code = message.code;
    if ("token" in message) this.token = message.token;
    if (this.token && ("code" in message || "token" in message))
      stored(tokenKey(this.code), this.token);
    if ("id" in message && message.id) {
      this.unanswered.get(message.id)?.(message.words || "");
      this.unanswered.delete(message.id);
    } else if (message.is === "state" && this.status !== "open") {
      this.arrived = { setup: this.arrived?.setup, ...message };
    } else {
      this.listener.hear(message);
    }
    this.expect(this.unanswered.size > 0 ? ANSWER_MS : SILENCE_MS);
  }
}
