// Applies one event to a view, so that the ship changes as the events play.
// It may leave things out: the server's next view replaces this one.

/** @import {GameEvent} from "/web/types.js" */
/** @import {View} from "../types.js" */

/** @type {<T>(list: T[] | undefined, thing: T) => void} */
function take(list, thing) {
  const at = list?.indexOf(thing) ?? -1;
  if (at >= 0) list?.splice(at, 1);
}

/** @type {<T>(list: T[], thing: T) => void} */
function put(list, thing) {
  if (!list.includes(thing)) list.push(thing);
}

/** @type {(view: View, seat: number, card: string) => void} */
function spend({ crew }, seat, card) {
  take(crew[seat].hand, card);
  crew[seat].hand_size = Math.max(0, crew[seat].hand_size - 1);
}

/** @type {(view: View, room: number | null, object: string) => void} */
function lay({ objects }, room, object) {
  if (room) objects[room] = [...(objects[room] ?? []), object];
}

/** @typedef {(view: View, data: any) => unknown} Change */

/** @type {(view: View, data: any) => void} */
function remove({ lairs, injuries }, { intruder }) {
  delete lairs[intruder];
  delete injuries[intruder];
}

/** @type {(fields: (data: any) => object) => Change} */
const sets = (fields) => (view, data) => Object.assign(view, fields(data));

/** @type {(fields: (data: any) => object) => Change} */
const setsCharacter = (fields) => (view, data) => Object.assign(view.crew[data.seat], fields(data));

/** @type {Change} */
const placeIntruder = (view, { intruder, room }) => Object.assign(view.lairs, { [intruder]: room });

/** @type {Record<string, Change | undefined>} */
const CHANGES = {
  turn(view, { turn, time }) {
    Object.assign(view, { turn, time });
    for (const it of view.crew) it.passed = false;
  },
  time: sets(({ time }) => ({ time })),
  "first-player": sets(({ seat }) => ({ first_player: seat })),
  "self-destruct": sets(({ count }) => ({ self_destruct: count })),
  countdown: sets(({ count }) => ({ self_destruct: count })),
  "self-destruct-stopped": sets(() => ({ self_destruct: null })),
  "sets-destination": sets(({ destination }) => ({ destination })),
  "egg-laid": sets(({ eggs }) => ({ nest_eggs: eggs })),
  "nest-destroyed": sets(() => ({ nest_eggs: 0 })),
  airlock: sets(({ room }) => ({ airlock: room })),
  "airlock-foiled": sets(() => ({ airlock: null })),
  vented: sets(() => ({ airlock: null })),
  "saw-coordinates": sets(({ card }) => ({ coordinates: card })),
  "saw-engine": (view, { engine, condition }) => view.engines.splice(engine - 1, 1, condition),
  "saw-room": (view, { room, tile }) => Object.assign(view.tiles, { [room]: tile }),
  weakness: (view, { sample, weakness }) => Object.assign(view.weaknesses, { [sample]: weakness }),

  declares(view, { seat, steps: [act] }) {
    view.asked = [seat];
    // A view in the middle of an action already lacks the card.
    if (act.startsWith("play ") && !view.declared.length) spend(view, seat, act.slice(5));
  },
  pays: (view, { seat, card }) => spend(view, seat, card),
  discards: (view, { seat, cards }) =>
    cards.map((/** @type {string} */ it) => spend(view, seat, it)),
  draws: ({ crew }, { seat, count }) =>
    Object.assign(crew[seat], { hand_size: crew[seat].hand_size + count }),
  drew: ({ crew }, { seat, card }) => crew[seat].hand?.push(card),
  "event-phase": sets(() => ({ asked: [] })),

  wakes({ crew, tiles }, { seat, character }) {
    const room = Number(Object.keys(tiles).find((it) => tiles[it] === "hibernatorium"));
    Object.assign(crew[seat], { role: character, room });
  },
  passes: setsCharacter(() => ({ passed: true })),
  enters: setsCharacter(({ room }) => ({ room })),
  revived: setsCharacter(({ room }) => ({ room, status: "awake" })),
  "light-wound": setsCharacter(({ total }) => ({ light_wounds: total % 3 })),
  "serious-wound": ({ crew }, { seat, wound }) => crew[seat].wounds.push(wound),
  slimed: setsCharacter(() => ({ slimed: true })),
  washed: setsCharacter(() => ({ slimed: false })),
  larva: setsCharacter(() => ({ larva: true })),
  "larva-removed": setsCharacter(() => ({ larva: false })),
  signal: setsCharacter(() => ({ signal: true })),
  hibernates: setsCharacter(() => ({ status: "hibernating" })),
  boards: setsCharacter(({ pod }) => ({ pod })),
  "steps-out": setsCharacter(() => ({ pod: null })),
  "pulled-out": setsCharacter(() => ({ pod: null })),
  dies(view, { seat, cause }) {
    Object.assign(view.crew[seat], { status: "dead", death: cause, death_turn: view.turn });
    lay(view, view.crew[seat].room, `corpse-${seat + 1}`);
  },
  "picks-up"({ crew, objects }, { seat, item }) {
    take(objects[crew[seat].room ?? 0], item);
    crew[seat].held.push(item);
  },
  shoots: ({ ammo }, { item, ammo: spent }) =>
    Object.assign(ammo, { [item]: Math.max(0, (ammo[item] ?? 0) - spent) }),
  loads: (view, { item, ammo }) => Object.assign(view.ammo, { [item]: ammo }),

  explores(view, { room, tile, items }) {
    put(view.explored, room);
    view.tiles[room] = tile;
    view.counters[room] = items;
  },
  fire: (view, { room }) => put(view.fire, room),
  "fire-out": (view, { room }) => take(view.fire, room),
  malfunction: (view, { room }) => put(view.malfunctions, room),
  repaired: (view, { room }) => take(view.malfunctions, room),
  noise: (view, { corridor }) => put(view.noise, corridor),
  "noise-around": (view, { corridors }) => view.noise.push(...corridors),
  "door-closed"(view, { corridor }) {
    take(view.destroyed, corridor);
    put(view.closed, corridor);
  },
  "door-opened"(view, { corridor }) {
    take(view.destroyed, corridor);
    take(view.closed, corridor);
  },
  "door-destroyed"(view, { corridor }) {
    take(view.closed, corridor);
    put(view.destroyed, corridor);
  },
  pods: sets((it) => ({ berths: [...it.section_a, ...it.section_b].sort() })),
  "pod-lock": (view, { pod, locked }) => (locked ? take : put)(view.unlocked, pod),
  "pods-unlock": (view) =>
    Object.assign(view, { unlocked: view.berths.filter((it) => !view.launched.includes(it)) }),
  "pod-launches"(view, { pod, seats }) {
    put(view.launched, pod);
    for (const seat of seats) view.crew[seat].status = "escaped";
  },

  appears: placeIntruder,
  "intruder-moves": placeIntruder,
  injured: (view, { intruder, total }) => Object.assign(view.injuries, { [intruder]: total }),
  "intruder-heals": (view, { intruder, injuries }) =>
    Object.assign(view.injuries, { [intruder]: injuries }),
  vanishes: remove,
  infests: remove,
  transforms: remove,
  "intruder-dies"(view, data) {
    remove(view, data);
    if (data.carcass) lay(view, data.room, "carcass");
  },
};

/**
 * @param {View} view is changed
 * @param {GameEvent} event
 * @param {Record<string, {exits: string[]}>} ship
 */
export function applyEvent(view, { kind, data }, ship) {
  CHANGES[kind]?.(view, data);
  if (kind === "encounter") {
    view.noise = view.noise.filter((it) => !ship[data.room].exits.includes(it));
  }
}
