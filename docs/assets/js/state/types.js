/** The shapes that pass between the page, storage and Python. */

/** @typedef {Record<string, any>} Values */

/**
 * @typedef {object} Sheet
 * @property {string} game
 * @property {string} id
 * @property {string} kind
 * @property {number} version The format that its values follow.
 * @property {number} revision Goes up with every change.
 * @property {Values} values
 */

/**
 * One value of one sheet, before and after. With a null `key`, they are whole sheets or null.
 * @typedef {{sheet: string, key: string | null, before?: any, after: any, shown?: Shown | null}} Change
 */

/** @typedef {{sheet: string, field: string, before: string | number, after: string | number, secret: boolean}} Shown */

/** @typedef {{sides: number, face: number, label?: string, note?: string, tone?: string}} Die */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {string} group
 * @property {string} action Empty for a replay of the same faces.
 * @property {string} button
 * @property {Values} sets
 * @property {string[]} asks
 * @property {boolean} throws
 */

/** @typedef {{caption: string, head: string[], rows: string[][]}} Grid */

/**
 * What a roller needs to draw a result again and to go on from it.
 * @typedef {object} Play
 * @property {string} place The roller that shows it.
 * @property {string} action
 * @property {Values} inputs
 * @property {string} at
 * @property {string} outcome
 * @property {string} tone
 * @property {Grid | null} grid
 * @property {{id: string, reading: string, instead: string}[]} rulings
 * @property {Offer[]} offers
 * @property {Change[]} effect All that this roll has done to the sheets so far.
 * @property {boolean} real Its dice were typed in.
 */

/**
 * A line of the log. Everything but `local` is exported.
 * @typedef {object} Entry
 * @property {string} id Sorts by time.
 * @property {string} game
 * @property {string} time
 * @property {string} title
 * @property {string} headline
 * @property {string | null} public What the table view says in its place, in a game with secrets.
 * @property {Die[]} dice
 * @property {string[]} steps
 * @property {Shown[]} changed
 * @property {Local} [local]
 */

/**
 * @typedef {object} Local
 * @property {Change[]} changes What undo must reverse.
 * @property {Play} [play]
 * @property {Die[]} [thrown] Dice that the site threw for this entry. Undo holds them.
 * @property {string} [typing] The field being typed in: further keystrokes join this entry.
 * @property {string[]} [imported] Ids of the entries that came in with this one.
 */

/** @typedef {{changes: Change[], add: Entry[], remove: string[]}} Batch */

export {};
