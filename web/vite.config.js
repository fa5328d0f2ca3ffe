import { defineConfig } from "vite";
import { notices } from "./build/notices.js";
import { rules } from "./build/rules.js";

export default defineConfig({
  // Relative addresses let the same files work under any sub-path.
  base: "./",
  plugins: [notices(), rules()],
  build: {
    outDir: "../src/drifting/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      // What the first screen needs is one file; each lazy panel is one more.
      output: { codeSplitting: { groups: [{ name: "shell", tags: ["$initial"] }] } },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8642", ws: true } } },
});
