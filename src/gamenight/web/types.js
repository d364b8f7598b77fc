// What the server sends, and the contract between the shell and a game's own table.

/**
 * @typedef {object} Seat
 * @property {string} player "human", or a bot's name
 * @property {string} name
 * @property {string} pawn
 * @property {boolean} [open] nobody has claimed it yet
 * @property {string} [temperament] as the set-up wants it. The server never sends one
 */

/**
 * @typedef {object} GameEvent
 * @property {number} n its place in this viewer's log
 * @property {string} kind
 * @property {any} data
 * @property {string} sentence
 * @property {Record<string, unknown>} [changes] to the view, for `patch`; old events have none
 * @property {StoryChange} [story] in a game whose log is a story
 */

/**
 * What an event does to the story, in this order.
 * @typedef {object} StoryChange
 * @property {string[]} [summary] of the chapter that ends
 * @property {string} [chapter] the title of one that begins
 * @property {boolean} [opens] a line begins
 * @property {number} [seat] whom that line is about
 * @property {string} [rule] the text of the card or room that its action uses
 * @property {string} [line] the last line, as it now reads
 * @property {boolean} [grave] it now tells of danger
 */

/** @typedef {{winners: number[], scores: number[], reason: string, sentence: string}} Outcome */
/** @typedef {{action: string, label: string}} Offer */

/** @typedef {{title: string, text: string, number: number, of: number, steps: string[]}} LessonStep */

/**
 * A setting that is private to one seat, and that the server acts on.
 * @typedef {{name: string, about: string, value: string, choices: {value: string, label: string}[]}} Preference
 */

/**
 * How things stand for one viewer.
 * @template [View=any]
 * @template [Aids=any]
 * @typedef {object} Scene
 * @property {View} view
 * @property {Offer[]} actions empty unless this viewer may act now
 * @property {{action: string, reason: string}[]} unavailable
 * @property {Aids} aids
 * @property {any} [notes] what the game's narrator adds to the view
 * @property {LessonStep | null} [lesson] where a guided game has got to
 * @property {string | null} [picture] the view in text, for a game with no table of its own
 * @property {boolean} can_undo
 * @property {Outcome | null} outcome
 * @property {(string | null)[] | null} [temperaments] by seat, once the game is over
 */

/**
 * @typedef {object} Envelope
 * @property {string} id
 * @property {number} version
 * @property {string} game
 * @property {Record<string, unknown>} options
 * @property {number | null} seat
 * @property {Seat[]} seats
 * @property {string | null} prompt
 * @property {boolean} forced
 * @property {Preference[]} preferences
 * @property {string | null} notice
 * @property {number} logged
 * @property {GameEvent[]} events
 * @property {Record<number, GameEvent["changes"]>} changes by each event's `n`
 * @property {Said[]} talk
 * @property {Said[]} hearsay
 * @property {Deal | null} agreed
 * @property {boolean} started false in the lobby
 * @property {(string | null)[]} stand_ins by seat, the bot that plays for its person
 * @property {boolean[]} playing by seat, false once it has no more decisions
 * @property {boolean} hints whether the host allows them
 * @property {boolean} paused only stand-ins are left, so the game waits
 * @property {string | null} rematch the next table's id
 * @property {string | null} origin how the game was made from a finished one, as a sentence
 */

/** @typedef {{request: number, seat: number, name: string}} SeatRequest */

/**
 * @typedef {object} Presence
 * @property {boolean[]} seats
 * @property {number} spectators
 * @property {SeatRequest[]} [requests]
 * @property {boolean} [host] in the lobby, whether the host is there
 */

/**
 * One thing said at the table. A notice is the table's own, and needs no name before it.
 * @typedef {object} Said
 * @property {number} n
 * @property {"chat" | "point" | "claim" | "notice" | PhraseKind} kind
 * @property {number} seat
 * @property {string} name
 * @property {string} text
 * @property {number} turn
 * @property {number} time in seconds
 * @property {number} logged the length of this viewer's log then
 * @property {boolean} [admitted] a notice that a device was let into the seat
 * @property {boolean} [removed] a notice that the host removed the seat's player
 * @property {string} [point]
 * @property {string} [claim]
 * @property {string} [phrase]
 * @property {number} [to] the seat addressed
 * @property {number} [reply_to]
 * @property {string[]} [answers] the phrases that it asks for
 * @property {string} [topic]
 * @property {any} [about] what it says, as data
 */

/**
 * @typedef {object} Phrasebook
 * @property {{point: string, label: string, about: any}[]} points
 * @property {{group: string, label: string, about: any, claims: Claim[]}[]} groups
 * @property {Phrase[]} lines
 */

/** @typedef {"question" | "request" | "promise" | "offer" | "accusation" | "answer" | "retraction"} PhraseKind */

/**
 * A line of the phrasebook, other than a claim.
 * @typedef {object} Phrase
 * @property {PhraseKind} kind
 * @property {string} phrase
 * @property {string} label
 * @property {string} topic
 * @property {any} about
 * @property {boolean} addressed it needs a seat to be said to
 * @property {string} cites the kind of earlier line that it needs, if any
 * @property {Record<string, Record<string, string>>} [blanks] for each {name}, its words and titles
 */

/** @typedef {{with: number, text: string, steps: string[]}} Deal one that has been talked over */
/** @typedef {{claim: string, label: string, topic: string, about: any}} Claim */
/** @typedef {{text: string} | {point: string} | {claim: string} | {phrase: string, to?: number, reply_to?: number}} Remark */

/**
 * @typedef {object} Talk
 * @property {boolean} isLive false in a replay, where nothing can be said
 * @property {Phrasebook} phrasebook
 * @property {(remark: Remark) => Promise<boolean>} say as the seat that holds the device. It
 *   shows a refusal itself, and then gives false
 * @property {() => Said[]} hearsay each seat's latest claim on each topic, oldest first
 * @property {() => Said[]} said all that has been shown so far
 * @property {() => Deal | null} agreed
 */

/** @typedef {Scene & Envelope} Payload */

/**
 * A number within a range, one of some choices, or a list of words.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} about
 * @property {unknown} default
 * @property {number} [least]
 * @property {number} [most]
 * @property {unknown[]} [choices]
 * @property {string[]} [words]
 */

/**
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string} who_starts
 * @property {string[]} pawns
 * @property {boolean} has_secrets
 * @property {boolean} has_table
 * @property {string} cover the address of its picture
 * @property {boolean} has_lesson a guided first game
 * @property {Option[]} options
 * @property {{name: string, blurb: string, temperaments: Record<string, string>}[]} bots
 * @property {string} default_bot
 */

/**
 * What the shell gives to a board. Controls marked with `offer()` need none of it.
 * @typedef {object} Host
 * @property {any} almanac the components, as the game's narrator gives them
 * @property {() => Seat[]} seats
 * @property {() => GameEvent[]} shownEvents those that have been played so far
 * @property {(...actions: string[]) => void} act takes these steps in a row
 * @property {(...actions: string[]) => void} instead takes back the last step, then as `act`
 * @property {(text: string) => void} explain
 * @property {Talk} talk
 * @property {(seat: number, verb: string, dice: Element) => Promise<void>} awaitRoll
 *   waits for a tap if the seat is on this device. `verb` reads like "Roll the dice"
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene) => void} show draws the scene at once, whatever was there before
 * @property {(event: GameEvent) => Promise<void>} animate carries what is drawn past one event
 * @property {(said: Said) => void} [hear] called once for each thing that is newly said
 * @property {(steps: string[]) => void} [suggest] makes ready for what is left of a hint, after each
 *   `show`. There are no steps once the hint has gone
 * @property {(steps: string[]) => (Element | null | undefined)[]} [controlsFor] what to tap for a
 *   hint's next step, and then where its later steps lead. By default, that step's `data-action`
 */

/**
 * The default export of a game's `web/index.js`. Its `style.css` is loaded with it.
 * @typedef {object} GameModule
 * @property {(pawn: string) => Element} pawn a square portrait
 * @property {(almanac: any) => {picture: Element, text: string}[]} howTo
 * @property {(almanac: any) => {key: string, title: string, lines: string[]}[]} [differences] what
 *   each expansion in play changes. Each opens by itself until it has been seen
 * @property {(stage: HTMLElement, host: Host) => Board} mount
 * @property {(scene: Scene) => boolean} [isHalfMade] whether Undo should read Cancel
 * @property {(scene: Scene) => Element | null} [promptPicture] the prompt, for non-readers
 * @property {(scene: Scene, seats: Seat[], almanac: any) => Standing[]} [standings] the result's rows
 * @property {string} [sameSetUp] the words on the button that plays a finished game's set-up again
 * @property {boolean} [fillsScreen] the log never stands beside the board, and the prompt narrates
 * @property {(event: GameEvent) => boolean} [isMinor] whether it needs no time to take in
 * @property {(event: GameEvent) => boolean} [isAnnounced] whether it is spoken to its player, who chose nothing
 * @property {(options: Record<string, unknown>) => boolean} [sharesSecrets] so no cover is needed
 * @property {(almanac: any) => HTMLElement} [reference] rules and pieces, to look things up in
 * @property {(pawn: string) => string} [nameOf] a player's name, until they give one
 * @property {(seating: Seating) => SetupOptions} [setUp] its own options on the set-up page
 * @property {(options: Record<string, unknown>) => string[]} [terms] those options, for the lobby
 * @property {() => import("./board/rule-widgets.js").RulePictures} [rulePictures] for the set-up page
 */

/**
 * What the set-up page gives to a game's own options.
 * @typedef {object} Seating
 * @property {() => Seat[]} seats
 * @property {GameInfo["bots"]} bots
 * @property {(count: number) => void} resize adds bots, or removes the last seats
 * @property {() => void} redraw
 * @property {(options: Record<string, string>) => Promise<any>} almanac of a game with those
 */

/**
 * A game's own part of the set-up page, drawn afresh at each change. Its seats can be shuffled.
 * @typedef {object} SetupOptions
 * @property {() => Element} above
 * @property {(seat: Seat) => (Element | null)[]} beside
 * @property {() => Element} below
 * @property {(seats: Seat[]) => Record<string, unknown>} options for the seats in playing order
 */

/** @typedef {{picture: Element, name: string, score: string, won: boolean, detail?: Element}} Standing */
/** @typedef {GameInfo & {module: GameModule}} Game */
/** @typedef {{key: string, value: unknown, usual: unknown}} Difference made by house rules */

/**
 * A game at one table.
 * @typedef {Game & {almanac: any, phrasebook: Phrasebook, differences: Difference[]}} GameAtTable
 */

export {};
