// The board: a real button for each cell, between two layers of drawing.

import { byId, fill, redraw, setAttributes, setText, strokes, svg } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  /** @type {Board | undefined} */
  #board;
  /** The one cell that the Tab key stops at. */
  #cursor = 0;
  #cells = byId("cells");

  /**
   * @param {(command: Command) => void} send
   * @param {(cursor?: number) => number} settle where the cursor belongs, if it was here
   */
  constructor(send, settle) {
    this.send = send;
    this.settle = settle;
  }

  /** @param {View} view */
  show({ board, status_mark: mover }) {
    const isNewSize = board.width !== this.#board?.width || board.height !== this.#board.height;
    const hasMoved = board.squares.some((square, index) => square.mark !== this.#board?.squares[index]?.mark);
    this.#board = board;
    const frame = byId("board");
    frame.style.setProperty("--columns", String(board.width));
    frame.style.setProperty("--rows", String(board.height));
    frame.className = `${mover ?? ""} ${Math.max(board.width, board.height) > 4 ? "large" : ""}`;
    if (isNewSize) this.#cursor = this.settle();

    const letters = Array.from({ length: board.width }, (_, column) => board.squares[column].cell[0]);
    const numbers = Array.from({ length: board.height }, (_, row) => String(row + 1));
    fill(byId("letters"), "span", letters, setText);
    fill(byId("numbers"), "span", numbers, setText);
    fill(this.#cells, "button", board.squares, (button, square, index) => this.#showSquare(button, square, index));
    this.#showSmallBoards(board);
    redraw(byId("lines"), JSON.stringify([board.width, board.height, board.small_boards.length]), () => [grid(board)]);
    redraw(byId("strikes"), JSON.stringify(board.strikes), () => [strikes(board)]);
    this.#point(undefined);
    if (hasMoved) this.#followPlay();
  }

  focus() {
    this.#button(this.#cursor).focus({ preventScroll: true });
  }

  /**
   * Moves across the grid if this is an arrow key, and says whether it was.
   * @param {string} key
   */
  steer(key) {
    if (!(key in ARROWS) || !this.#board) return false;
    const { width, height } = this.#board;
    const [right, down] = ARROWS[key];
    const column = Math.min(Math.max((this.#cursor % width) + right, 0), width - 1);
    const row = Math.min(Math.max(Math.floor(this.#cursor / width) + down, 0), height - 1);
    this.#button(row * width + column).focus();
    return true;
  }

  /** @param {number} index */
  #button(index) {
    return /** @type {HTMLElement} */ (this.#cells.children[index]);
  }

  /** @param {number} index */
  #moveCursor(index) {
    this.#button(this.#cursor).tabIndex = -1;
    this.#cursor = index;
    this.#button(index).tabIndex = 0;
  }

  /** In Ultimate the cursor goes to the board in play. */
  #followPlay() {
    const hadFocus = this.#cells.contains(document.activeElement);
    this.#moveCursor(this.settle(this.#cursor));
    if (hadFocus) this.focus();
  }

  /**
   * @param {HTMLElement} button
   * @param {Square} square
   * @param {number} index
   */
  #showSquare(button, square, index) {
    const { mark, badge } = square;
    const states = { last: square.is_last, winning: square.is_winning, lit: square.is_lit, covered: square.is_covered };
    const classes = Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []));
    setAttributes(button, {
      class: [mark, badge?.worth, ...classes].join(" "),
      "aria-label": square.label,
      "aria-description": [badge?.long, square.note].join(" ").trim() || null,
      "aria-disabled": !square.is_playable,
      "data-badge": badge && (this.#cells.children.length > 16 ? badge.short : badge.long),
      tabindex: index === this.#cursor ? 0 : -1,
    });
    redraw(button, mark ?? "", () => (mark ? [strokes(mark)] : []));
    button.onclick = () => square.is_playable && this.send({ Play: square.cell });
    button.onpointerenter = (event) => event.pointerType === "mouse" && this.#point(square);
    button.onpointerleave = button.onblur = () => this.#point(undefined);
    button.onfocus = () => {
      this.#moveCursor(index);
      if (button.matches(":focus-visible")) this.#point(square);
    };
  }

  /** @param {Board} board */
  #showSmallBoards(board) {
    fill(byId("small-boards"), "div", board.small_boards, (area, { winner, is_active, is_winning }) => {
      area.className = [winner, is_active ? "active" : "", is_winning ? "winning" : ""].join(" ");
      redraw(area, winner ?? "", () => (winner ? [strokes(winner)] : []));
    });
  }

  /**
   * Shows where a cell sends the opponent.
   * @param {Square | undefined} square
   */
  #point(square) {
    const areas = Array.from(byId("small-boards").children);
    areas.forEach((area, index) => area.classList.toggle("sent-to", Boolean(square?.sends_to.includes(index))));
    setText(byId("note"), square?.note ?? "");
  }
}

/**
 * A layer whose unit is one cell.
 * @param {Board} board
 * @param {Element[]} shapes
 */
function layer({ width, height }, shapes) {
  return svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...shapes);
}

/** @param {Board} board */
function grid(board) {
  const { width, height } = board;
  const isUltimate = board.small_boards.length > 0;
  const isOpen = isUltimate || Math.max(width, height) <= 4;
  /** @type {(count: number) => number[]} */
  const places = (count) => Array.from({ length: count + 1 }, (_, at) => at).slice(isOpen ? 1 : 0, isOpen ? -1 : undefined);
  /** @type {(at: number, d: string) => Element} */
  const line = (at, d) => svg("path", { d, class: isUltimate && at % 3 === 0 ? "heavy" : "" });
  const lines = [...places(width).map((x) => line(x, `M${x} 0V${height}`)), ...places(height).map((y) => line(y, `M0 ${y}H${width}`))];
  return layer(board, lines.sort((a, b) => a.classList.length - b.classList.length));
}

/** @param {Board} board */
function strikes(board) {
  const scale = board.small_boards.length > 0 ? 3 : 1;
  const lines = board.strikes.map(({ from, to }) => {
    const [[x0, y0], [x1, y1]] = [from, to].map((index) => [(index % board.width) + 0.5, Math.floor(index / board.width) + 0.5]);
    const [dx, dy] = [x1 - x0, y1 - y0].map((span) => Math.sign(span) * 0.3 * scale);
    return svg("path", { d: `M${x0 - dx} ${y0 - dy}L${x1 + dx} ${y1 + dy}`, pathLength: 1, "stroke-width": Math.max(0.04 * scale, board.width / 150) });
  });
  return layer(board, lines);
}
