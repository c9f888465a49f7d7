// The views that the engine sends. `src/page` writes them, and docs/json.md describes the answer inside.

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {{ left: number, top: number, cell_width: number, cell_height: number }} Placement */
/** @typedef {"whether" | "where" | "why"} Nudge */

/**
 * @typedef {object} Fault
 * @property {string} kind An error's kind, or "unreachable" if the engine did not answer.
 * @property {string} message
 * @property {string | null} help
 * @property {{ line: number, before: string, after: string } | null} [quote]
 * @property {Cell[]} [cells]
 * @property {(Cell & { symbol: string })[]} [mends]
 * @property {[number, number] | null} [mines_range]
 * @property {{ condition: string, rows: string[] }[]} [readings]
 */

/** @typedef {{ name: string, placement: Placement, tiles: string[] }} Picture */
/** @typedef {{ tiles: string[], open_sides: string[], placement: Placement }} Grid */

/**
 * @typedef {object} EditView
 * @property {object} session The engine's own, like the draft: the page only hands them back.
 * @property {object} draft
 * @property {string[]} tiles
 * @property {string[]} open_sides
 * @property {Picture | null} picture
 * @property {number | null} total
 * @property {number | null} counter
 * @property {number | null} likely_total
 * @property {string} text
 * @property {string} address
 * @property {boolean} is_example
 * @property {boolean} can_undo
 * @property {string[]} notes
 * @property {Fault | null} fault
 * @property {"game" | "layout" | null} holds
 */

/** @typedef {HintView & { session?: object, total?: number | null, grid?: Grid | null }} FollowView */

/**
 * @typedef {object} Answer A nudge's has no marks.
 * @property {string[]} board
 * @property {Cell[]} unseen
 * @property {"move" | "guess" | "solved" | "incomplete"} status
 * @property {Cell[]} [forced_safe]
 * @property {Cell[]} [forced_mines]
 * @property {Cell[][]} [fifty_fifties]
 * @property {(number | null)[][] | null} [mine_probability]
 * @property {string | null} [odds]
 * @property {Cell | null} [guess]
 * @property {(Cell & { tried: boolean, win_estimate: number | null })[]} [moves]
 * @property {{ level: Nudge }} [nudge]
 */

/** @typedef {Cell & { label: string, numbers: number[], supposed: "M" | "-" | "!" | null }} Lit */
/** @typedef {{ title: string, sentences: string[], safe: Cell[], mines: Cell[], lit: Lit[] }} Slide */
/** @typedef {{ title: string, slides: Slide[] }} Lesson */

/**
 * @typedef {object} HintView
 * @property {Fault | null} [fault]
 * @property {Answer | null} [answer]
 * @property {string[]} [summary]
 * @property {string | null} [question]
 * @property {string[]} [warnings]
 * @property {{ rows: string[][], has_wins: boolean, notes: string[] } | null} [moves]
 * @property {Lesson | null} [lesson]
 */

/**
 * @typedef {object} GameView
 * @property {object} replay The saved form of the game, which the page never looks into.
 * @property {string[]} tiles
 * @property {"playing" | "won" | "lost"} state
 * @property {number} mines
 * @property {number} mines_left
 * @property {number} ms
 * @property {object} subject
 * @property {string[]} aids
 * @property {boolean} is_another
 * @property {string} label
 * @property {string | null} message
 * @property {string | null} outcome
 */

/**
 * @typedef {object} Frame
 * @property {[row: number, col: number, symbol: string][]} changes
 * @property {Cell} cell
 * @property {number | null} seconds
 * @property {string} grade
 * @property {string} name
 * @property {boolean} is_mistake
 * @property {string} remark
 * @property {Cell | null} best
 * @property {boolean} best_is_safe
 * @property {Cell[]} twins
 * @property {number | null} win_before
 * @property {number | null} win_left
 * @property {Lesson | null} lesson
 */

/**
 * @typedef {object} ReviewView
 * @property {number} games
 * @property {string} headline
 * @property {string[]} summary
 * @property {string | null} verdict
 * @property {Lesson | null} lesson
 * @property {string[]} warnings
 * @property {number | null} last_chance
 * @property {string[]} start
 * @property {string[]} end
 * @property {Frame[]} frames
 */

export {};
