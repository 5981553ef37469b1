/**
 * Names the build. It lists the bundle's files in one more, whose own name has their hash, and the
 * page points to that list. So two pages are of one release if they point to the same.
 */

import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { SECTIONS } from "../src/app/places.ts";

export function release(): Plugin {
  return {
    name: "release",
    // The worker cannot import them, since what it shared with the page would become a second file.
    config: () => ({ define: { APP_SECTIONS: JSON.stringify(Object.keys(SECTIONS)) } }),
    generateBundle: {
      order: "post",
      handler(_, bundle): void {
        const page = bundle["index.html"];
        if (page?.type !== "asset") this.error("the bundle has no page");
        const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
        const source = JSON.stringify(files.sort());
        const hash = createHash("sha256").update(source).update(page.source).digest("hex");
        const fileName = `assets/release-${hash.slice(0, 12)}.json`;
        this.emitFile({ type: "asset", fileName, source });
        const meta = `<meta name="release" content="${fileName}">`;
        page.source = String(page.source).replace("<title>", `${meta}$&`);
      },
    },
  };
}
