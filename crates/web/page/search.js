// Minimax at work. Where the whole tree has no room, each row shows the moves of one position above it.

import { showActions } from "./buttons.js";
import { byId, setText, svg } from "./dom.js";
import { drawPicture } from "./picture.js";

/** @import { Send } from "./buttons.js" */
/** A node, its row, and how far across it is, from 0 to 1. @typedef {{node: SearchNode, row: number, across: number}} Placed */

/** In pixels: the narrowest column in which the whole tree can be read, and the widest that is needed. */
const [NARROWEST, WIDEST] = [46, 130];
/** A deeper tree scrolls. */
const MOST_ROWS = 5;
/** In columns: a board, the lines of text under it, and the least room for the branches. */
const [BOARD, LINE, BRANCHES] = [0.8, 0.3, 0.35];

/**
 * @param {View} view
 * @param {Send} send
 */
export function showSearch(view, send) {
  setText(byId("search-title"), view.title);
  setText(byId("search-status"), view.status);
  setText(byId("search-step"), view.coach);
  const window = view.search.findLast((node) => node.is_on_path && node.state === "Open")?.window;
  setText(byId("search-window"), window?.join("  ").replaceAll("-", "−") ?? "");
  showActions(byId("search-actions"), view.actions, send, "icon");
  showActions(byId("search-options"), view.menu, send, "plain");
  drawTree(view.search, byId("tree"));
}

/**
 * @param {SearchNode[]} nodes
 * @param {HTMLElement} box
 */
function drawTree(nodes, box) {
  const { clientWidth: width, clientHeight: height } = box;
  const children = nodes.map((_, index) => nodes.filter((node) => node.parent === index));
  const leaves = children.filter((below) => below.length === 0).length;
  const { picture, window } = nodes[0];
  const rows = picture.width * picture.height - picture.marks.length + 1;
  const isWhole = leaves * NARROWEST <= width && children.every((below, index) => below.length || !nodes[index].mover);
  const placed = isWhole ? placeWhole(nodes, children, leaves) : placeRows(nodes);
  const tall = BOARD + LINE * (window ? 3.1 : 1.3);
  const column = Math.min(width / (isWhole ? leaves : rows - 1), Math.max(height / Math.min(rows, MOST_ROWS) / (tall + BRANCHES), NARROWEST), WIDEST);
  const pitch = Math.max(height / rows, column * (tall + BRANCHES));
  /** @type {(place: Placed) => number[]} */
  const top = ({ row, across }) => [width / 2 + (across - 0.5) * (isWhole ? width : Math.min(width, column * rows * 1.7)), 6 + row * pitch];

  const shown = placed.flatMap((place) => (place.node.state === "Waiting" && !nodes[place.node.parent ?? 0].is_on_path ? [] : [place]));
  const branches = shown.flatMap((place) => {
    if (place.node.parent === null) return [];
    const [[x0, y0], [x1, y1]] = [top(placed[place.node.parent]), top(place)];
    return [svg("path", { class: `branch ${look(place.node)}`, d: `M${x0} ${y0 + column * tall}L${x1} ${y1}` })];
  });
  const boards = shown.map((place) => svg("g", { class: look(place.node), transform: `translate(${top(place)}) scale(${column / 100})` }, ...drawNode(place.node)));
  box.replaceChildren(svg("svg", { height: Math.max(...shown.map((place) => top(place)[1])) + column * tall }, ...branches, ...boards));
  const current = shown.find(({ node }) => node.is_current);
  if (current) box.scrollTo(0, top(current)[1] + 2 * pitch - height);
}

/** @param {SearchNode} node */
function look({ state, is_on_path, is_current, is_lit }) {
  return [state, is_on_path ? "on-path" : "", is_current ? "current" : "", is_lit ? "lit" : ""].join(" ");
}

/**
 * Each node stands over the middle of its moves, where it will stay.
 * @param {SearchNode[]} nodes
 * @param {SearchNode[][]} children
 * @param {number} leaves
 */
function placeWhole(nodes, children, leaves) {
  /** @type {Placed[]} */
  const placed = [];
  let next = 0.5;
  /** @type {(node: SearchNode, row: number) => number} */
  const place = (node, row) => {
    const index = nodes.indexOf(node);
    const below = children[index].map((child) => place(child, row + 1));
    placed[index] = { node, row, across: below.length ? (below[0] + below[below.length - 1]) / 2 : next++ / leaves };
    return placed[index].across;
  };
  place(nodes[0], 0);
  return placed;
}

/**
 * Nodes that are left out leave a gap in the list.
 * @param {SearchNode[]} nodes
 */
function placeRows(nodes) {
  /** @type {Placed[]} */
  const placed = [{ node: nodes[0], row: 0, across: 0.5 }];
  const widest = nodes.filter((node) => node.parent === 0).length;
  nodes.forEach((node, index) => {
    if (node.parent === null || !nodes[node.parent].is_on_path) return;
    const twins = nodes.filter((other) => other.parent === node.parent);
    placed[index] = { node, row: placed[node.parent].row + 1, across: 0.5 + (twins.indexOf(node) + 0.5 - twins.length / 2) / widest };
  });
  return placed;
}

/**
 * In a column 100 wide, from the middle of its top.
 * @param {SearchNode} node
 */
function drawNode({ picture, cell, state, score, window }) {
  const frame = svg("rect", { class: "frame", x: -42, width: 84, height: 84, rx: 8 });
  if (state === "Waiting") return [frame];
  const side = 76 / Math.max(picture.width, picture.height);
  const [x, y] = [(-side * picture.width) / 2, 42 - (side * picture.height) / 2];
  const last = cell === null ? [] : [svg("rect", { class: "new", x: x + side * (cell % picture.width), y: y + side * Math.floor(cell / picture.width), width: side, height: side })];
  /** @type {(words: string, kind: string, y: number) => Element} */
  const text = (words, kind, y) => Object.assign(svg("text", { class: kind, y }), { textContent: words.replaceAll("-", "−") });
  const bounds = (window ?? []).map((bound, line) => text(bound, "bound", 138 + 27 * line));
  return [frame, ...last, svg("svg", { x: -38, y: 4, width: 76, height: 76 }, drawPicture(picture)), text(score, "score", 111), ...bounds];
}
