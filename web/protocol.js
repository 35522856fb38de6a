// The messages of docs/table-protocol.md, as far as the page reads them. Only tsc loads this.

/**
 * @typedef {[value: string, words: string]} Choice
 * @typedef {{title: string, words: string, help: string, choices: Choice[]}} RuleOption
 * @typedef {{rules: string, length: string, clock: string, phrases: Choice[], qr_code: string[],
 *   book: {heading?: string, term?: string, words: string}[], presets: Choice[],
 *   lengths: Choice[], clocks: Choice[], players: Choice[], options: RuleOption[]}} Setup
 *
 * @typedef {{name: string, note?: string, side: string, holder: string, open: boolean,
 *   taken: string[], exposed: string[], face_down?: string, player?: string}} Seat
 * @typedef {{card: string, refusal?: string, half?: string,
 *   offers?: {word: string, words: string}[]}} HeldCard
 * @typedef {{number: number, winner: number, words?: string,
 *   plays: {seat: number, cards: string[], words: string}[]}} Trick
 * @typedef {{title: string, score: number, sum: string,
 *   terms: {cards: string[], label: string, value: string}[]}} Pile
 * @typedef {{seats: Seat[], task?: string, trouble?: string,
 *   question?: {words: string, yes: string, no?: string}, event?: string, line?: string,
 *   evening?: string, missed: boolean,
 *   hand_size: number, hand: HeldCard[], marks: Record<string, number>, trick?: Trick,
 *   last_trick?: Trick, piles: Pile[], verdict?: string,
 *   sides: {title: string, brief: string, seat: number, total: number}[]}} Scene
 *
 * @typedef {{name: string, matches: number, won: number, pig: number, points: number}} Tally
 * @typedef {{is: "state", scene: Scene, setup?: Setup, code: string, link: string,
 *   phase: "lobby" | "expose" | "play" | "score" | "over", match: number, game: number,
 *   ply: number, seat: number | null, turn: number | null, next_seat: number | null,
 *   awaited: number[], legal: string[], scores: number[], names: string[], waiting: string[],
 *   rematch: number[], name: string, claimant?: string,
 *   yours: boolean, asking: boolean,
 *   help: boolean, paused: boolean, prepared: boolean, can_undo: boolean, can_finish: boolean,
 *   watchers: number, first_game: number, time_left?: number, evening: Tally[]}} State
 *
 * @typedef {{words?: string, choices: {cards: string[], words: string, reason?: string}[]}} Hint
 * @typedef {{title: string, after?: string[], cards: string[], best: string[], words: string,
 *   reason: string}} Mistake
 * @typedef {{is: "review", judged: number, of: number, words?: string,
 *   mistakes?: Mistake[]}} Review
 * @typedef {{is: "said" | "notice", words?: string, what?: string, earlier?: boolean,
 *   time?: number, hint?: Hint}} Remark
 *
 * @typedef {State | Review | Remark | {is: "game", game: number, side_scores: number[]}
 *   | {is: "opened", code: string} | {is: "seated" | "welcome", token: string}
 *   | {is: "done" | "error", id?: number, words?: string, closing?: boolean}} Message
 * @typedef {{do: string} & Record<string, unknown>} Request
 */
export {};
