// The smooth move of the view from one of a tour's stops to the next.
/** @import {Spot} from "../link/protocol.js" */
import { movedSpot } from "./viewport.js";

const GLIDE_MS = 800;

export class Glide {
  #from;
  #began = performance.now();

  /** @param {Spot} from */
  constructor(from) {
    this.#from = from;
  }

  get isOver() {
    return performance.now() - this.#began >= GLIDE_MS;
  }

  /** Where the view is by now. @param {Spot} to @returns {Spot} */
  towards(to) {
    const time = Math.min((performance.now() - this.#began) / GLIDE_MS, 1);
    const [from, done] = [this.#from, time * time * (3 - 2 * time)];
    const zoom = from.zoom ** (1 - done) * to.zoom ** done;
    // Pan in proportion to the change in width, so that the closer of the two views stays on screen.
    const [near, far] = from.zoom > to.zoom ? [from, to] : [to, from];
    const isPan = near.zoom < far.zoom * 1.01;
    const widened = (near.zoom / zoom - 1) / (near.zoom / far.zoom - 1);
    const share = isPan ? (near === from ? done : 1 - done) : widened;
    const down = Number(far.row - near.row) + far.down - near.down;
    const across = Number(far.col - near.col) + far.across - near.across;
    return { ...movedSpot(near, down * share, across * share), zoom };
  }
}
