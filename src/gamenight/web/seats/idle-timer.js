// Calls back when nothing at a table has changed for too long.

export class IdleTimer {
  isLong = false;
  #point = "";
  #timer = 0;

  /** @param {() => void} onLong */
  constructor(onLong) {
    this.onLong = onLong;
  }

  /**
   * @param {unknown} point the state that is watched. Any change restarts the wait
   * @param {number} ms how long is too long
   */
  at(point, ms) {
    if (JSON.stringify(point) === this.#point) return;
    this.stop();
    this.#point = JSON.stringify(point);
    this.#timer = setTimeout(() => {
      this.isLong = true;
      this.onLong();
    }, ms);
  }

  stop() {
    clearTimeout(this.#timer);
    this.isLong = false;
  }
}
