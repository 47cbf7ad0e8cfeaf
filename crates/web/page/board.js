// The board: a real button for each cell, between two layers of drawing.

import { byId, fill, redraw, setAttributes, setText, strokes } from "./dom.js";
import { gridLines, layer, strikeLines } from "./picture.js";

/** @import { Send } from "./buttons.js" */

/** A finger misses a cell that is narrower than this too often to be taken at its word. */
const SURE_TOUCH_PX = 37;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  /** @type {Board | undefined} */
  #board;
  /** The one cell that the Tab key stops at. */
  #cursor = 0;
  #cells = byId("cells");
  #isTouched = false;
  /** A mark that is set up is taken away as easily, so it needs no aiming. */
  #isEditing = false;
  /** The cell that a first touch has picked. @type {Square | undefined} */
  aimed;

  /**
   * @param {Send} send
   * @param {(cursor?: number) => number} settle where the cursor belongs, if it was here
   * @param {() => void} onAim
   */
  constructor(send, settle, onAim) {
    this.send = send;
    this.settle = settle;
    this.onAim = onAim;
    this.#cells.onpointerdown = (event) => (this.#isTouched = event.pointerType !== "mouse");
  }

  /** @param {View} view */
  show({ board, screen, status_mark: mover }) {
    this.#isEditing = screen === "Editor";
    const isNewSize = board.width !== this.#board?.width || board.height !== this.#board.height;
    const hasMoved = board.squares.some((square, index) => square.mark !== this.#board?.squares[index]?.mark);
    this.#board = board;
    this.aimed = board.squares.find(({ cell, is_playable }) => !hasMoved && is_playable && cell === this.aimed?.cell);
    byId("game").style.setProperty("--columns", String(board.width));
    byId("game").style.setProperty("--rows", String(board.height));
    byId("board").className = `${mover ?? ""} ${Math.max(board.width, board.height) > 4 ? "large" : ""}`;
    if (isNewSize) this.#cursor = this.settle();

    const letters = Array.from({ length: board.width }, (_, column) => board.squares[column].cell[0]);
    const numbers = Array.from({ length: board.height }, (_, row) => board.squares[row * board.width].cell.slice(1));
    fill(byId("letters"), "span", letters, setText);
    fill(byId("numbers"), "span", numbers, setText);
    fill(this.#cells, "button", board.squares, (button, square, index) => this.#showSquare(button, square, index, mover));
    this.#showSmallBoards(board);
    redraw(byId("lines"), JSON.stringify([board.width, board.height, board.small_boards.length]), () => [layer(board, gridLines(board))]);
    redraw(byId("strikes"), JSON.stringify(board.strikes), () => [layer(board, strikeLines(board))]);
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
   * @param {Mark | null} mover
   */
  #showSquare(button, square, index, mover) {
    const { badge, cell } = square;
    const aimed = square === this.aimed;
    const mark = aimed ? mover : square.mark;
    // The aimed cell's row and column show past the finger.
    const sighted = cell[0] === this.aimed?.cell[0] || cell.slice(1) === this.aimed?.cell.slice(1);
    // A faded mark that has gone keeps its drawing, to shrink away.
    const gone = !mark && button.matches(".faded:not([data-number]), .gone");
    const states = { last: square.is_last, winning: square.is_winning, lit: square.is_lit, covered: square.is_covered, faded: square.is_faded, gone, aimed, sighted };
    const classes = Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []));
    setAttributes(button, {
      class: [mark, badge?.worth, ...classes].join(" "),
      "aria-label": square.label,
      "aria-description": [badge?.long, square.note].join(" ").trim() || null,
      "aria-disabled": !square.is_playable,
      "data-badge": badge?.shade === null ? (this.#cells.children.length > 16 ? badge.short : badge.long) : null,
      "data-shade": badge?.shade ?? null,
      "data-number": square.number,
      tabindex: index === this.#cursor ? 0 : -1,
    });
    if (gone) button.dataset.drawn = "gone";
    else redraw(button, mark ?? "", () => (mark ? [strokes(mark)] : []));
    button.onclick = (click) => this.#tap(button, square, click);
    button.onpointerenter = (event) => event.pointerType === "mouse" && this.#point(square);
    button.onpointerleave = button.onblur = () => this.#point(undefined);
    button.onfocus = () => {
      this.#moveCursor(index);
      if (button.matches(":focus-visible")) this.#point(square);
    };
  }

  /**
   * A cell that only looks free is asked for all the same, so that the session says why.
   * @param {HTMLElement} button
   * @param {Square} square
   * @param {MouseEvent} click
   */
  #tap(button, square, click) {
    const isUnsure = this.#isTouched && !this.#isEditing && click.detail > 0 && button.offsetWidth < SURE_TOUCH_PX;
    const wasAimed = square === this.aimed;
    this.aimed = square.is_playable && isUnsure && !wasAimed ? square : undefined;
    const isOpen = this.#board?.squares.some((other) => other.is_playable);
    const looksFree = square.is_playable || !square.mark || (square.is_faded && !square.is_last);
    if (!this.aimed && isOpen && looksFree) this.send({ Play: square.cell }, click);
    else this.onAim();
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
    const from = square ?? this.aimed;
    const areas = Array.from(byId("small-boards").children);
    areas.forEach((area, index) => area.classList.toggle("sent-to", Boolean(from?.sends_to.includes(index))));
    setText(byId("note"), square?.note ?? "");
  }
}
