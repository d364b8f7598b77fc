// The Nemesis table: puts the parts together, and keeps the state that lasts between redraws.

import { measure, measureNow } from "/web/board/measure.js";
import { patch } from "/web/board/patch.js";
import { html } from "/web/ui/dom.js";
import { plainKey } from "/web/ui/keys.js";
import { isInstant } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { sound } from "/web/ui/sound.js";
import { Animator, isMinor, isOwnLook } from "./animations/animator.js";
import { eventPhase } from "./animations/event-phase.js";
import { loadPictures } from "./art/pictures.js";
import { Frame } from "./frame.js";
import { hintTargets } from "./hint-targets.js";
import { layOut } from "./layout.js";
import { Panes } from "./panes.js";
import { gear } from "./player-board/gear.js";
import { hand } from "./player-board/hand.js";
import { confirmation } from "./prompts/confirmation.js";
import { DialogLayer } from "./prompts/dialog-layer.js";
import { dock } from "./prompts/dock.js";
import { lessonText } from "./prompts/lesson.js";
import { Sheets } from "./sheets.js";
import { Ship } from "./ship/ship.js";
import { sidebar } from "./sidebar/sidebar.js";
import { danger } from "./sounds/danger.js";
import { Hum } from "./sounds/hum.js";
import { tracks } from "./status/tracks.js";
import { talkTab } from "./talk/sheet.js";
import { TalkLayer } from "./talk/talk-layer.js";
import { split } from "./words.js";

/** @import {GameEvent, Host, Said} from "/web/types.js" */
/** @import {Scene} from "./types.js" */

/** @type {(className: string, label: string) => HTMLElement} */
const part = (className, label) => html("section", { class: className, "aria-label": label });

export class NemesisTable {
  #ship = new Ship();
  #animator = new Animator(this.#ship);
  #hum = new Hum();
  #tracks = part("tracks", "Tracks and supplies");
  #lesson = html("div.lesson-text", { role: "status" });
  #side = part("side", "The crew, and your notes");
  #dock = part("dock", "Actions");
  #hand = part("hand", "Your hand");
  #gear = part("gear", "What you carry");
  #dialog = new DialogLayer((isAside) => {
    if (isAside) this.panes.show("ship");
    this.#redraw();
  });
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Host} host
   */
  constructor(stage, host) {
    this.stage = stage;
    this.host = host;
    loadPictures(host.almanac.packs);
    this.sheets = new Sheets(stage);
    const { camera } = this.#ship;
    const map = html("section.map", { "aria-label": "The ship" }, camera.window, camera.more);
    const root = measure(html("div.nemesis-table"), "stage");
    this.talk = new TalkLayer(root, camera.window);
    map.prepend(this.talk.slot);
    this.panes = new Panes(root, () => this.#layOut());
    root.append(
      this.#dialog.element,
      this.#lesson,
      html("div.dock-slot", this.#dock),
      html("div.player-board", this.#hand, this.#gear),
      map,
      camera.buttons,
      this.#tracks,
      this.#side,
      this.panes.element,
      this.talk.bubbles.element,
      this.#animator.element,
      this.sheets.element,
    );
    stage.replaceChildren(root);
    measureNow(root, "stage");
    layOut(root, this.#hand);
    new ResizeObserver(() => this.#layOut()).observe(root);
    root.addEventListener("click", (event) => this.#dismiss(event));
    root.addEventListener("keydown", (event) => {
      if (plainKey(event) !== "Escape" || !this.sheets.key) return;
      event.stopPropagation(); // or the shell would cancel the move as well
      this.sheets.close(true);
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    // While events play there are no new notes and no new lesson, so the last ones stay.
    const { notes = before?.notes, lesson = before?.lesson } = scene;
    this.#scene = { ...scene, view: structuredClone(scene.view), notes, lesson };
    if (before && !scene.notes && isInstant()) return; // the next scene is due at once
    const frame = this.#draw(this.#scene);
    const isNewPrompt = frame.step || !before;
    if (isNewPrompt) this.panes.suit(frame);
    this.#layOut();
    if (!frame.talk.isLive) this.#ship.look(frame.view.crew[frame.view.go ?? 0].room);
    else if (isNewPrompt) this.#ship.lookAtChoices(roomInQuestion(frame));
  }

  /** @param {GameEvent} event */
  async animate(event) {
    const scene = this.#scene;
    if (!scene) return;
    patch(scene.view, event.changes);
    const isSecretLook = this.host.talk.isLive && isOwnLook(event, scene.view.seat);
    if (isMinor(event) || ((isInstant() || !event.changes) && !isSecretLook)) return;
    if (["event-phase", "enters"].includes(event.kind)) this.panes.show("ship");
    await this.#animator.play(this.#draw(scene, event), event, isSecretLook);
  }

  /** @param {Said} said */
  hear(said) {
    if (said.kind === "point") this.#ship.point(said.about.room, said.name);
    if (!said.claim && !said.phrase) return;
    this.#redraw();
    this.talk.hear(said);
  }

  /** @param {string[]} steps */
  suggest(steps) {
    if (!steps.length || !this.#scene) return;
    this.sheets.close();
    if (this.#scene.view.step === "pay") {
      // The table must suggest the same payment as the hint.
      this.#scene.aids = { ...this.#scene.aids, payment: steps.map((it) => split(it).slug) };
      this.#redraw();
    }
    const controls = this.controlsFor(steps);
    const [target] = this.#onTheShip(steps);
    if (controls[0]?.closest(".player-board")) this.panes.show("board");
    else if (target || !controls[0]?.getClientRects().length) this.panes.show("ship");
    this.#layOut();
    if (target) this.#ship.camera.revealHinted(() => this.#onTheShip(steps));
  }

  /** @param {string[]} steps */
  #onTheShip(steps) {
    return this.controlsFor(steps).flatMap((it) => it?.closest(".ship-viewport button") ?? []);
  }

  /** @param {string[]} steps */
  controlsFor(steps) {
    return hintTargets(this.stage, steps);
  }

  #layOut() {
    layOut(this.panes.root, this.#hand);
    this.panes.resized();
    this.#ship.camera.settle();
    this.sheets.place();
    this.talk.bubbles.place();
  }

  #redraw() {
    if (this.#scene) this.#draw(this.#scene);
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent} [event] the one that is being shown
   */
  #draw(scene, event) {
    const frame = new Frame(scene, this.host, {
      take: (steps, from) => this.#take(steps, from),
      open: (key) => this.#toggle(key),
      say: (remark) => {
        this.sheets.close(true);
        this.host.talk.say(remark);
      },
      redraw: () => this.#redraw(),
    });
    this.#frame = frame;
    this.panes.root.classList.toggle("watching", frame.isWatching);
    this.panes.root.classList.toggle("guided", Boolean(scene.lesson));
    this.panes.root.classList.toggle("doomed", Boolean(frame.view.self_destruct));
    this.#hum.follow(frame.talk.isLive && frame.view.step !== "over" ? danger(frame) : null);
    this.#dialog.draw(frame);
    this.#ship.draw(frame);
    render(this.#tracks, tracks(frame));
    render(this.#side, sidebar(frame));
    render(this.panes.spare, talkTab(frame, "pane talk"));
    render(this.#hand, hand(frame));
    render(this.#gear, gear(frame));
    const phase =
      !frame.step && eventPhase(frame.almanac, event ? [...frame.events, event] : frame.events);
    render(this.#dock, phase || dock(frame));
    render(this.#lesson, scene.lesson && lessonText(scene.lesson));
    this.talk.draw(frame);
    const { key } = this.sheets;
    const sheet = key && frame.sheets.get(key);
    if (key && sheet) this.sheets.show(key, sheet());
    else this.sheets.close();
    return frame;
  }

  /** @param {string} key */
  #toggle(key) {
    const sheet = this.#frame?.sheets.get(key);
    if (sheet && key !== this.sheets.key) this.sheets.show(key, sheet());
    else this.sheets.close();
  }

  /** @param {Event} event */
  #dismiss({ target, defaultPrevented }) {
    if (defaultPrevented) return; // a step's control, which may just have opened a warning
    if (target instanceof Element && !target.closest(".sheet, [aria-haspopup]"))
      this.sheets.close();
  }

  /**
   * @param {string[]} steps
   * @param {Element} from
   */
  #take(steps, from) {
    const go = () => {
      this.sheets.close();
      sound("tap");
      this.host.act(...steps);
    };
    const back = () => this.sheets.close(true);
    const sheet = this.#frame && confirmation(this.#frame, steps, from, { go, back });
    if (sheet) this.sheets.show("confirm", sheet, from);
    else go();
  }
}

/**
 * The room whose exits or corridors are on offer, or else this viewer's own.
 * @param {Frame} frame
 */
function roomInQuestion({ view, here, me, events, choices }) {
  const moved = view.declared.find((it) => it.startsWith("intruder "));
  if (moved && choices.withVerb("exit").length) return view.lairs[split(moved).slug];
  if (view.step === "choose-noise") return view.about[1];
  if (!choices.withVerb("corridor").length) return me?.pod ? me.room : here;
  const steps = view.declared.length
    ? view.declared
    : events.findLast((it) => it.kind === "declares")?.data.steps;
  const room = /** @type {string[]} */ (steps ?? []).findLast((it) => it.startsWith("room "));
  return room ? Number(room.slice(5)) : here;
}
