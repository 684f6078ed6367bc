// The shapes in docs/api.md. This file holds types only, and no browser loads it.

/** @typedef {{code: string, message: string, details?: Record<string, unknown>}} Refusal */
/** @typedef {{client: string, bots: string[], coach: boolean}} Info */
/** @typedef {{table: string, seat: number, token: string}} Seating */
/** @typedef {{table: string, names: (string | null)[], settings: Settings}} Invitation */
/** @typedef {{type: string, seat: number, cards: string[], to?: number}} GameEvent */
/** @typedef {{type: string, cards: string[], kind: string | null}} Move */
/** @typedef {{kind: string | null, refusal: Refusal | null}} Verdict */

/**
 * @typedef {object} Settings
 * @property {Record<string, boolean>} rules
 * @property {number | null} rounds
 * @property {number | null} timer
 * @property {boolean} counter
 * @property {boolean} advice
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} online
 * @property {boolean} autoplay
 * @property {boolean} ready
 * @property {boolean} late
 * @property {number} new_links
 */

/**
 * @typedef {object} View
 * @property {"return" | "play" | "over"} phase
 * @property {number | null} turn
 * @property {number[]} counts
 * @property {string[]} hand
 * @property {GameEvent[]} events
 */

/**
 * @typedef {object} Reveal
 * @property {number} black_ace
 * @property {string[][]} hands
 * @property {"win" | "draw" | "loss"} result
 * @property {number[]} out
 * @property {number[]} points
 * @property {[number, number][]} debts
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} table
 * @property {number} seat
 * @property {number} match
 * @property {number} round
 * @property {number[]} scores
 * @property {View | null} view
 * @property {(Player | null)[]} seats
 * @property {Settings} settings
 * @property {string} client
 * @property {boolean} coach Whether the server has `expert`, advice and reviews.
 * @property {{base: string, url: string, lan_only: boolean} | null} invite
 * @property {number} waited
 * @property {number} patience
 * @property {boolean} guided
 * @property {{table: string, match: number, round: number, action: number} | null} origin
 */

/**
 * @typedef {object} RoundFields
 * @property {View} view
 * @property {Player[]} seats
 * @property {(Move | null)[]} trick
 * @property {number | null} standing
 * @property {{ranks: string, kind: string | null}[]} legal
 * @property {boolean} can_pass
 * @property {number | null} return_to
 * @property {number | null} holder
 * @property {boolean} holder_secret
 * @property {Record<string, number> | null} [unseen]
 * @property {Reveal | null} [reveal]
 * @property {boolean} match_over
 * @property {{code: string, cards: string[]} | null} [tip]
 */

/** @typedef {Omit<State, "view" | "seats"> & RoundFields} Dealt The state after the first deal. */

/** @typedef {{verb: string, cards: string[]}} Choice */
/** @typedef {{code: string, details: Record<string, unknown>}} Reason */
/** @typedef {{done: number, total: number, compiling: boolean}} Progress */

/**
 * @typedef {object} Advice
 * @property {string} verb
 * @property {string[]} cards
 * @property {"busy" | "compiling" | "no_coach" | null} fallback With one, the rest is absent.
 * @property {(Choice & {points: number})[]} [options]
 * @property {number[]} [holder]
 * @property {Reason} [reason]
 * @property {boolean} [exact]
 */

/**
 * @typedef {object} Replay
 * @property {GameEvent[]} opening
 * @property {GameEvent[]} actions
 * @property {(Pick<RoundFields, "trick" | "standing" | "holder"> & {hands: string[][], turn: number | null})[]} steps
 * @property {Reveal} reveal
 */

/**
 * @typedef {object} Decision
 * @property {number} action
 * @property {Choice} played_move
 * @property {Choice} best_move
 * @property {number | null} played_points
 * @property {number | null} best_points
 * @property {number} cost
 * @property {boolean} mistake
 * @property {boolean} forced
 * @property {Reason | null} reason
 */

/**
 * @typedef {object} Review
 * @property {number} seat
 * @property {number} points
 * @property {number} deal_points
 * @property {Decision[]} decisions
 * @property {number[]} costliest
 * @property {number[][][]} suspicion
 */

export {};
