/** Writes `.br` and `.gz` beside each text file of the bundle, for the server to choose from. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

export function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "dist" }, bundle): void {
      for (const name of Object.keys(bundle).filter((file) =>
        /\.(html|js|json|css|svg)$/.test(file),
      )) {
        const path = join(dir, name);
        const text = readFileSync(path);
        writeFileSync(`${path}.br`, brotliCompressSync(text));
        writeFileSync(`${path}.gz`, gzipSync(text, { level: 9 }));
      }
    },
  };
}
