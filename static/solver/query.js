/**
 * A question that a view asks again and again. Only the latest asking is answered.
 * @template Result
 */
export class Query {
  #solver;
  #op;
  #listener;
  #cancel = () => {};

  /**
   * @param {import("./client.js").Solver} solver
   * @param {string} op
   * @param {import("./client.js").Listener<Result>} listener
   */
  constructor(solver, op, listener) {
    this.#solver = solver;
    this.#op = op;
    this.#listener = listener;
  }

  /** @param {object} args */
  ask(args) {
    this.cancel();
    this.#cancel = this.#solver.send(this.#op, args, this.#listener);
  }

  cancel() {
    this.#cancel();
  }
}
