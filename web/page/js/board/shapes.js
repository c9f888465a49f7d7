// The shapes on a cell.

/** Draws within one square of a canvas. Lengths are shares of its side. */
export class Square {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} left
   * @param {number} top
   * @param {number} side
   */
  constructor(context, left, top, side) {
    this.context = context;
    this.left = left;
    this.top = top;
    this.side = side;
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} side
   */
  inset(left, top, side) {
    return new Square(this.context, this.left + left * this.side, this.top + top * this.side, side * this.side);
  }

  /**
   * @param {string} colour
   * @param {number} [short] How much is left off at the foot.
   */
  fill(colour, short = 0) {
    const { context, left, top, side } = this;
    const gap = Math.max(0.5, 0.035 * side);
    context.fillStyle = colour;
    // Nobody sees the corners of a small cell, and a large board has thousands.
    if (side < 16) return context.fillRect(left + gap, top + gap, side - 2 * gap, side - 2 * gap);
    context.beginPath();
    context.roundRect(left + gap, top + gap, side - 2 * gap, side * (1 - short) - 2 * gap, 0.13 * side);
    context.fill();
  }

  /**
   * A key that can be pressed.
   * @param {string} colour
   * @param {string} edge
   */
  raise(colour, edge) {
    if (this.side >= 16) this.fill(edge);
    this.fill(colour, 0.07);
  }

  /** @param {string} colour It goes right to the edges. */
  cover(colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(this.left, this.top, this.side, this.side);
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {boolean} [isDashed]
   */
  outline(colour, width, isDashed = false) {
    const { context, left, top, side } = this;
    context.setLineDash(isDashed ? [0.14 * side, 0.16 * side] : []);
    this.#stroke(colour, width, () => context.roundRect(left + 1, top + 1, side - 2, side - 2, 0.13 * side));
    context.setLineDash([]);
  }

  /**
   * @param {string} text
   * @param {string} colour
   * @param {number} height
   * @param {"bold" | "normal"} [weight]
   */
  text(text, colour, height, weight = "bold") {
    const { context, left, top, side } = this;
    const font = `${weight === "bold" ? "bold " : ""}${Math.round(height * side)}px system-ui, sans-serif`;
    if (context.font !== font) context.font = font;
    context.fillStyle = colour;
    context.fillText(text, left + side / 2, top + 0.54 * side, 0.86 * side);
  }

  /**
   * @param {string} colour
   * @param {number} [width]
   */
  ring(colour, width = 0.11) {
    const { context, left, top, side } = this;
    this.#stroke(colour, width, () => context.arc(left + side / 2, top + side / 2, 0.23 * side, 0, 2 * Math.PI));
  }

  /** @param {string} colour */
  cross(colour) {
    this.#lines(colour, 0.11, [0.31, 0.31, 0.69, 0.69], [0.69, 0.31, 0.31, 0.69]);
  }

  /** @param {string} colour */
  tick(colour) {
    this.#lines(colour, 0.13, [0.26, 0.53, 0.43, 0.7], [0.43, 0.7, 0.74, 0.3]);
  }

  /**
   * @param {string} cloth
   * @param {string} pole
   */
  flag(cloth, pole) {
    const { context, left, top, side } = this;
    context.beginPath();
    context.moveTo(left + 0.38 * side, top + 0.2 * side);
    context.lineTo(left + 0.78 * side, top + 0.38 * side);
    context.lineTo(left + 0.38 * side, top + 0.56 * side);
    context.fillStyle = cloth;
    context.fill();
    this.#lines(pole, 0.07, [0.36, 0.22, 0.36, 0.77], [0.26, 0.77, 0.52, 0.77]);
  }

  /** @param {string} colour */
  mine(colour) {
    const { context, left, top, side } = this;
    this.#lines(
      colour,
      0.07,
      [0.5, 0.2, 0.5, 0.8],
      [0.2, 0.5, 0.8, 0.5],
      [0.29, 0.29, 0.71, 0.71],
      [0.71, 0.29, 0.29, 0.71],
    );
    this.#stroke(colour, 0.22, () => context.arc(left + side / 2, top + side / 2, 0.1 * side, 0, 2 * Math.PI));
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {[number, number, number, number][]} lines
   */
  #lines(colour, width, ...lines) {
    const { context, left, top, side } = this;
    this.#stroke(colour, width, () => {
      for (const [fromX, fromY, toX, toY] of lines) {
        context.moveTo(left + fromX * side, top + fromY * side);
        context.lineTo(left + toX * side, top + toY * side);
      }
    });
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {() => void} path
   */
  #stroke(colour, width, path) {
    this.context.beginPath();
    path();
    this.context.strokeStyle = colour;
    this.context.lineWidth = Math.max(1, width * this.side);
    this.context.stroke();
  }
}
