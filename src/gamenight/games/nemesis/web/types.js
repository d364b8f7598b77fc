// The shapes of what the server sends for Nemesis. The engine's manual explains a view's keys.

/**
 * A player's character. The optional fields are sent only to a seat that may know them.
 * @typedef {object} Character
 * @property {string | null} role
 * @property {"awake" | "hibernating" | "escaped" | "dead"} status
 * @property {number | null} room
 * @property {number | null} pod
 * @property {boolean} passed
 * @property {string[]} discards
 * @property {string[]} shown face up, during a scan or a test
 * @property {number} light_wounds
 * @property {string[]} wounds
 * @property {string[]} dressed
 * @property {boolean} larva
 * @property {boolean} slimed
 * @property {boolean} signal
 * @property {string[]} held
 * @property {string[][]} taped
 * @property {string[]} quests those not yet active
 * @property {string[]} items the inventory as others see it: a name, or only a colour
 * @property {string | null} death
 * @property {number | null} death_turn
 * @property {number} hand_size
 * @property {number} deck_size
 * @property {Record<string, number>} contamination
 * @property {string[]} [hand]
 * @property {string[]} [inventory]
 * @property {string[]} [objectives]
 * @property {string | null} [kept]
 */

/**
 * @typedef {object} Deck
 * @property {number} size
 * @property {string[]} discards
 * @property {(string | null)[]} top
 * @property {(string | null)[]} under
 * @property {(string | null)[]} drawn
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} turn
 * @property {number[]} asked
 * @property {{mode: string, board: "basic" | "alternative", open_hands: boolean}} options
 * @property {string} step
 * @property {number} first_player
 * @property {number | null} go
 * @property {number} time
 * @property {number | null} self_destruct
 * @property {string} destination
 * @property {string | null} coordinates
 * @property {(string | null)[]} engines
 * @property {string | null} fate
 * @property {Record<string, string | undefined>} tiles
 * @property {Record<string, string | undefined>} tokens
 * @property {Record<string, number[] | "all" | undefined>} tokens_seen
 * @property {number[]} explored
 * @property {Record<string, number | undefined>} counters
 * @property {Record<string, string[] | undefined>} objects
 * @property {number[]} fire
 * @property {number[]} malfunctions
 * @property {number | null} airlock
 * @property {string[]} noise
 * @property {string[]} closed
 * @property {string[]} destroyed
 * @property {number[]} berths
 * @property {number[]} unlocked
 * @property {number[]} launched
 * @property {Record<string, number>} lairs
 * @property {Record<string, number | undefined>} injuries
 * @property {Record<string, number | undefined>} bag
 * @property {number} nest_eggs
 * @property {Record<string, string | undefined>} weaknesses
 * @property {number | null} intruder_player
 * @property {number} intruder_cards
 * @property {string[] | null} intruder_hand
 * @property {Record<string, number | undefined>} ammo
 * @property {string[]} declared
 * @property {number[]} about the seat, room or piece that the prompt concerns
 * @property {number[]} traders
 * @property {string[][] | null} offers
 * @property {{seat: number, other: number, objective: string | null}[]} glimpses
 * @property {Character[]} crew
 * @property {Record<string, Deck>} decks
 */

/** @typedef {{name: string, text: string}} Entry */
/** @typedef {Entry & {cost: number | null, when: "any" | "in" | "out"}} Act */
/** @typedef {Entry & {short: string, called: string, set: number, colour: string | null, computer: boolean, token: boolean}} Room */
/** @typedef {Entry & {cards: string[], weapon: string, quests: string[], trait: string | null}} Role */

/**
 * @typedef {object} Traits
 * @property {string | null} colour
 * @property {boolean} heavy
 * @property {boolean} object
 * @property {boolean} once
 * @property {{capacity: number, energy: boolean} | null} weapon
 * @property {{key: string, only: string} | null} fitting the view's field for its weapon
 * @property {string | null} quest how it is activated
 * @property {string | null} recipe
 */

/**
 * How one of a pack's variables is shown.
 * @typedef {object} Marker
 * @property {string} key the field of the view, or of a character
 * @property {string} name
 * @property {string} text
 * @property {boolean} on_character
 * @property {string | null} at the field that has its room or rooms
 * @property {number | null} most the end of its track
 * @property {number} alarm
 * @property {string[]} faces
 * @property {string} prompt the step that shows it in a dialog
 */

/**
 * @typedef {object} Almanac
 * @property {Marker[]} markers
 * @property {Record<string, Entry & {marker: string}>} marker_faces
 * @property {{pack: string, name: string, lines: string[]}[]} differences
 * @property {[event: string, title: string][]} phases the steps of the Event Phase, after Time
 * @property {string[]} minor_events
 * @property {string[]} grave_events
 * @property {string} species
 * @property {Record<"title" | "card" | "studied" | "unknown" | "topic", string> & {face_up: string[]}} slots
 *   the Laboratory's. `face_up` has, by sample, the view's key for a card that works until it is studied
 * @property {string[]} samples what each weakness is found by studying
 * @property {Record<string, {set: number, place: string, exits: string[]}>} ship
 * @property {string[]} packs those with pictures, besides the base game
 * @property {Record<string, Room>} rooms
 * @property {Record<string, Act & {added: boolean}>} basics not everyone has those that a pack has added
 * @property {Record<string, Act>} cards
 * @property {Record<string, Act & Traits>} items
 * @property {Record<string, Role>} roles
 * @property {Record<string, Entry>} traits
 * @property {Record<string, Entry & {size: number, has_token: boolean}>} kinds of intruder, smallest first
 * @property {Record<string, Entry & {moves: string[], exit: number}>} events
 * @property {Record<string, Entry & {endurance: number | null, endurance_for: Record<string, number | null>, hits_for: string[]}>} attacks
 * @property {Record<string, Entry>} wounds
 * @property {Record<string, Entry>} weaknesses
 * @property {Record<string, Entry & {deck: string, from_players: number, names_a_victim: boolean}>} objectives
 * @property {Record<string, Entry & {exit: number | null, draws: number}>} intruder_cards
 * @property {(Entry & {keywords: string})[]} rules
 * @property {Record<string, string>} harms
 * @property {Record<string, number>} limits
 */

/**
 * The chances of what a plan leads to. A move has `encounter` to `hit_by`, and an attack the rest.
 * @typedef {object} Odds
 * @property {string[]} steps
 * @property {number} [encounter]
 * @property {number} [surprise]
 * @property {number} [danger]
 * @property {number} [wounds] that entering the room gives a light wound
 * @property {Record<string, number>} [hit_by]
 * @property {number} [injures]
 * @property {number} [kills]
 * @property {number} [retreats]
 * @property {number} [backfires] that a melee attack wounds whoever makes it
 * @property {number} [fatal] the same, where that wound would kill
 */

/**
 * @typedef {object} Aids
 * @property {{steps: string[], cost: number, ways: string[]}[]} [plans]
 * @property {Odds[]} [odds]
 * @property {{steps: string[], warning: string}[]} [perils]
 * @property {string[]} [payment]
 * @property {number} [dealt] the injuries of the roll that may be rerolled
 * @property {boolean} [drives_off] its weapon causes a retreat in place of those injuries
 */

/** @typedef {{text: string, met: boolean | null}} Line */
/** @typedef {{seat: number, objective: string, lines: Line[], ways: Line[][]}} Checklist */

/**
 * @typedef {object} Subject
 * @property {string} [intruder]
 * @property {string | null} [attack]
 * @property {string} [combat]
 * @property {string} [noise]
 * @property {number} [engine]
 * @property {string} [corridor]
 */

/** @typedef {{objectives: Checklist[], subject: Subject}} Notes */
/** @typedef {import("/web/types.js").Scene<View, Aids>} Scene */

export {};
