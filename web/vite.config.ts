import { defineConfig } from "vite";
import { precompress } from "./build/precompress.ts";
import { release } from "./build/release.ts";
import { words } from "./build/words.ts";

export default defineConfig({
  // Relative URLs, so that the same bundle works at any sub-path of a proxy.
  base: "./",
  plugins: [words(), release(), precompress()],
  build: {
    // The content security policy allows fonts from this host alone, so none may become a data URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: "index.html", sw: "worker/sw.ts" },
      output: {
        // The worker's address is its identity, and sets its scope.
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
