// Holds each claim, or other line of the phrasebook, back until the events before it have been
// shown. Chat passes at once.

/** @import {Said} from "../types.js" */

/** Fires "heard" with each line, as its `detail`. */
export class ClaimQueue extends EventTarget {
  /** @type {number[]} the numbers of the claims that wait */
  #held = [];
  #count = 0;

  /** @param {Said[]} talk what was said before the page opened */
  constructor(talk) {
    super();
    /** In the order in which it was shown. */
    this.heard = [...talk];
    this.#count = talk.length;
  }

  /** @param {Said[]} talk all of it */
  listen(talk) {
    for (const said of talk.slice(this.#count)) {
      this.#count += 1;
      if (said.claim || said.phrase) this.#held.push(said.n);
      else this.#hear(said);
    }
  }

  /**
   * The next claim that waits, if it was made within so many events of the viewer's log.
   * @param {Said[]} talk as that viewer was sent it
   * @param {number} shown
   * @returns {Said | undefined}
   */
  due(talk, shown) {
    const said = talk[this.#held[0]];
    return said && said.logged <= shown ? said : undefined;
  }

  /** @param {Said} said one that is due */
  release(said) {
    this.#held.shift();
    this.#hear(said);
  }

  /** @param {Said} said */
  hasShown({ n }) {
    return n < this.#count && !this.#held.includes(n);
  }

  /** @param {Said} said */
  #hear(said) {
    this.heard.push(said);
    this.dispatchEvent(new CustomEvent("heard", { detail: said }));
  }
}
