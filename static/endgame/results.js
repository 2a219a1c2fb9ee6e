// A result, short for the eye and in words for the ear.

/** @param {import("./report.js").Result} result */
export const resultLabel = ({ standing, moves }) =>
  ({ win: `${moves}`, draw: "=", loss: `−${moves}` })[standing];

/** @param {import("./report.js").Result} result */
export const resultWords = ({ standing, moves }) =>
  ({
    win: moves ? `mates in ${moves}` : "has mated",
    draw: "draws",
    loss: moves ? `is mated in ${moves}` : "is checkmated",
  })[standing];
