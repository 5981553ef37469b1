/** Runs in a browser: renders each plate under the real style sheets, and reads back what was painted. */

import { render } from "preact";
import cards from "../../words/en/browser/cards.ftl?raw";
import { disc } from "../src/ui/shapes.ts";
import { words } from "../src/words/bundle.ts";
import type { Mark, Traced } from "./marks.ts";
import { PLATES } from "./plates.tsx";

// What is printed is in English.
words.value.learn({ own: cards, english: "" });

/** Styles that the PDFs do not follow, with the one value that each may therefore have. */
const UNFOLLOWED = {
  "clip-path": "none",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  opacity: "1",
  "paint-order": "normal",
  "stroke-dasharray": "none",
  "stroke-opacity": "1",
  visibility: "visible",
};

const round = (value: number): number => +value.toFixed(3);

/** The browser resolves mixtures and themes, and is then asked for the result in sRGB. */
function colourOf(paint: string): string | undefined {
  if (paint === "none") return undefined;
  if (!CSS.supports("color", paint)) throw new Error(`${paint} is not a flat colour`);
  document.body.style.color = `color(from ${paint} srgb r g b / alpha)`;
  const channels = getComputedStyle(document.body).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const bytes = channels.map((channel) => Math.round(255 * Math.min(Math.max(+channel, 0), 1)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

function matrixOf(element: SVGGraphicsElement, x = 0, y = 0): number[] | undefined {
  const matrix = DOMMatrix.fromMatrix(element.getCTM() ?? undefined).translate(x, y);
  const { a, b, c, d, e, f } = matrix;
  return matrix.isIdentity ? undefined : [a, b, c, d, e, f].map(round);
}

function outlineOf(element: Element): string {
  if (element instanceof SVGPathElement) return element.getAttribute("d") ?? "";
  if (!(element instanceof SVGCircleElement)) throw new Error(`<${element.tagName}> is not traced`);
  const { r, cx, cy } = element;
  return `${disc(r.baseVal.value, { x: cx.baseVal.value, y: cy.baseVal.value })}Z`;
}

function marksOf(element: SVGGraphicsElement): Mark[] {
  const style = getComputedStyle(element);
  for (const [name, value] of Object.entries(UNFOLLOWED)) {
    if (style.getPropertyValue(name) !== value) throw new Error(`${name} is not traced`);
  }
  if (element instanceof SVGGElement) {
    return [...element.children].flatMap((child) => marksOf(child as SVGGraphicsElement));
  }
  const fill = colourOf(style.fill);
  const colour = colourOf(style.stroke);
  if (element instanceof SVGTextElement) {
    if (style.textAnchor !== "middle" || colour)
      throw new Error("only plain, centred text is traced");
    const [x, y] = ["x", "y"].map((name) => Number(element.getAttribute(name)));
    const size = Number.parseFloat(style.fontSize);
    const spacing = round(Number.parseFloat(style.letterSpacing) || 0);
    const matrix = matrixOf(element, x, y);
    return [{ text: element.textContent ?? "", size, spacing, matrix, fill }];
  }
  const outline = outlineOf(element).replace(/\d+\.\d{4,}(e-\d+)?/g, (long) => `${round(+long)}`);
  const width = Number.parseFloat(style.strokeWidth);
  const { strokeLinecap: cap, strokeLinejoin: join } = style;
  const stroke = colour ? { colour, width, cap, join } : undefined;
  return [{ outline, matrix: matrixOf(element), fill, stroke }];
}

export function trace(): Traced[] {
  document.documentElement.dataset.theme = "light";
  return PLATES.map(({ name, box, picture }) => {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    document.body.replaceChildren(svg);
    render(picture, svg);
    const marks = marksOf(svg.firstElementChild as SVGGraphicsElement);
    return { name, box: box.split(" ").map(Number), marks };
  });
}
