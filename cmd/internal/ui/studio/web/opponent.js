/** Makes the engines' moves. */

import { call, Task, wait } from "./api.js";

/** @import {Match} from "./match.js" */

/** The least time for an engine's move, so that a person can follow the game. */
const leastTime = 350;
/** Two engines stop each time that they have made this many moves. */
const longestRun = 1000;

export class Opponent {
  isPaused = false;
  #match;
  #onError;
  #task = new Task();
  #subject = "";

  /**
   * @param {Match} match
   * @param {(message: string) => void} onError
   */
  constructor(match, onError) {
    this.#match = match;
    this.#onError = onError;
  }

  /** Whether it is an engine's turn. */
  get isToMove() {
    return this.#match.level > 0 && !this.#match.position?.over;
  }

  /** The engine also waits while there are moves to redo, since its move would discard them. */
  get isThinking() {
    return this.isToMove && !this.isPaused && this.#match.made === this.#match.state.line.length;
  }

  update() {
    const match = this.#match;
    const subject = this.isThinking ? `${match.key} ${match.level}` : "";
    if (subject === this.#subject && this.#task.isRunning) return;
    this.#subject = subject;
    if (subject === "") return this.#task.cancel();
    this.#task.start(
      async (signal) => {
        const [{ move }] = await Promise.all([call("engine", { ...match.play, level: match.level }, signal), wait(leastTime, signal)]);
        this.isPaused ||= (match.made + 1) % longestRun === 0;
        if (move) match.make(move);
      },
      (error) => {
        this.isPaused = true;
        this.#onError(error.message);
      },
    );
  }
}
