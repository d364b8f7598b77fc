// The engine's offers and plans, arranged by the thing that a player would click.

/** @import {Odds, Scene} from "./types.js" */

/**
 * One way to complete an action, or several that begin alike. `steps` are still to be taken.
 * @typedef {object} Plan
 * @property {string[]} steps
 * @property {number} cost
 * @property {Odds} [odds]
 */

/** @type {(steps: string[], start: string[]) => boolean} */
const begins = (steps, start) => start.every((step, at) => steps[at] === step);

/** @param {Odds} [odds] */
const figures = (odds) => JSON.stringify({ ...odds, steps: null });

export class Choices {
  /** @type {Set<string>} */
  #placed = new Set();

  /** @param {Scene} scene */
  constructor({ view, actions, unavailable, aids, lesson }) {
    this.aids = aids;
    this.labels = new Map(actions.map((it) => [it.action, it.label]));
    this.reasons = new Map(unavailable.map((it) => [it.action, it.reason]));
    /** @type {string[] | undefined} */
    this.script = lesson?.steps;
    const odds = new Map(aids.odds?.map((it) => [String(it.steps), it]));
    /** @type {Plan[]} */
    const plans = (aids.plans ?? []).map(({ steps, cost }) => {
      return { steps: steps.slice(view.declared.length), cost, odds: odds.get(String(steps)) };
    });
    this.paidFor = plans.find((it) => !it.steps.length);
    this.plans = plans.filter((it) => this.has(it.steps[0]) && this.#followsScript(it.steps));
  }

  /** @param {string} action */
  has(action) {
    return this.labels.has(action);
  }

  /** @param {string} action */
  label(action) {
    return this.labels.get(action) ?? "";
  }

  /** @param {string} verb */
  withVerb(verb) {
    return [...this.labels.keys()].filter((it) => it.startsWith(`${verb} `));
  }

  /** @param {string} action has a control, or is one tap from one, so the dock need not offer it */
  place(action) {
    this.#placed.add(action);
  }

  unplaced() {
    return [...this.labels.keys()].filter((it) => !this.#placed.has(it));
  }

  /**
   * Merges the plans that begin with these steps, keeping the steps and odds that they all share.
   * @param {string[]} start
   * @returns {Plan}
   */
  from(...start) {
    const alike = this.plans.filter((it) => begins(it.steps, start));
    const [first] = alike;
    if (!first) return { steps: start, cost: 0 };
    const parting = first.steps.findIndex((step, at) => alike.some((it) => it.steps[at] !== step));
    return {
      steps: parting < 0 ? first.steps : first.steps.slice(0, parting),
      cost: Math.min(...alike.map((it) => it.cost)),
      odds: alike.every((it) => figures(it.odds) === figures(first.odds)) ? first.odds : undefined,
    };
  }

  /**
   * The plans that aim at one of these targets.
   * @param {string[]} targets
   */
  aimedAt(...targets) {
    const starts = this.plans.flatMap(({ steps }) => {
      const at = steps.findIndex((step) => targets.includes(step));
      return at < 0 ? [] : [steps.slice(0, at + 1).join("|")];
    });
    const lone = targets.filter((it) => this.has(it));
    return [...new Set([...starts, ...lone])].map((it) => this.from(...it.split("|")));
  }

  /** @param {string[]} steps */
  peril(steps) {
    return this.aids.perils?.find((it) => String(it.steps) === String(steps))?.warning;
  }

  /** @param {string} way a step that picks one of a card's uses */
  wayName(way) {
    const plan = this.aids.plans?.find((it) => it.steps.includes(way));
    return plan?.ways[plan.steps.filter((it) => it.startsWith("way ")).indexOf(way)] ?? "";
  }

  /** The steps that pay with the suggested cards, or in a lesson with the scripted ones. */
  payment() {
    const suggested = this.aids.payment ?? [];
    const scripted = this.script?.slice(0, suggested.length).map((it) => it.split("|")[0]);
    return scripted ?? suggested.map((card) => `pay ${card}`);
  }

  /** @param {string[]} steps */
  #followsScript(steps) {
    return steps.every((step, at) => this.script?.[at]?.split("|").includes(step) ?? true);
  }
}
