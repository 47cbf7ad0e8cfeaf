// The graph of a review. The part below its line is X's, and the part above O's.

import { byId, redraw, setAttributes, svg } from "./dom.js";

/** @param {View} view */
export function showGraph({ graph, moves_shown }) {
  const box = byId("graph");
  box.hidden = !graph;
  if (!graph) return;
  const last = graph.chances.length - 1;
  const at = graph.chances.map((chance, point) => `${point} ${100 - chance}`);
  const line = `M${at.join("L")}`;
  /** @type {(kind: string, d: string) => Element} */
  const path = (kind, d) => svg("path", { class: kind, d });
  setAttributes(box, { "aria-label": graph.label });
  redraw(box, `${line} ${moves_shown}`, () => [
    svg(
      "svg",
      { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
      path("above", `M0 0H${last}V100H0z`),
      path("below", `${line}V100H0z`),
      path("even", `M0 50H${last}`),
      path("line", `${line}M${moves_shown} -8V108`),
      ...graph.moments.map((point) => path("moment", `M${at[point]}h0`)),
    ),
  ]);
}
