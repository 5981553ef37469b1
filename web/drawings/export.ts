/** Makes the text of `print/drawings.json` from the screen's components and style sheets. */

import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { build } from "vite";
import type { Mark, Traced } from "./marks.ts";

export const DRAWINGS = "../print/drawings.json";

async function traceIn(page: Page): Promise<Traced[]> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      lib: { entry: "drawings/trace.ts", formats: ["iife"], name: "drawings" },
    },
  });
  for (const file of [built]
    .flat()
    .flatMap((result) => ("output" in result ? result.output : []))) {
    if (file.type === "chunk") await page.addScriptTag({ content: file.code });
    else await page.addStyleTag({ content: String(file.source) });
  }
  return JSON.parse(await page.evaluate("JSON.stringify(drawings.trace())"));
}

/** Each outline and each drawing is written once, and each mark has a line, so that a diff can be read. */
function textOf(traced: Traced[]): string {
  const outlines = new Map<string, string>();
  function lineOf(mark: Mark): string {
    if (!("outline" in mark)) return JSON.stringify(mark);
    const key = createHash("sha256").update(mark.outline).digest("hex").slice(0, 8);
    outlines.set(key, mark.outline);
    return JSON.stringify({ ...mark, outline: key });
  }
  const names = new Map<string, string[]>();
  for (const { name, box, marks } of traced) {
    const body = `"box":${JSON.stringify(box)},"marks":[\n${marks.map(lineOf).join(",\n")}\n]`;
    names.set(body, [...(names.get(body) ?? []), name]);
  }
  return [
    '{"generated":"from the browser client, by `npm run drawings` in web/",',
    '"drawings":[',
    Array.from(names, ([body, all]) => `{"names":${JSON.stringify(all)},${body}}`).join(",\n"),
    '],"outlines":{',
    Array.from(outlines, ([key, outline]) => `"${key}":${JSON.stringify(outline)}`).join(",\n"),
    "}}\n",
  ].join("\n");
}

/** `page` must be blank. */
export async function exportDrawings(page: Page): Promise<string> {
  return textOf(await traceIn(page));
}
