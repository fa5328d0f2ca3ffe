import { defineConfig } from "vite";
import { notices } from "./build/notices.js";
import { patientImports } from "./build/patient-imports.js";
import { rules } from "./build/rules.js";

export default defineConfig({
  // Relative addresses let the same files work under any sub-path.
  base: "./",
  plugins: [notices(), rules(), patientImports()],
  build: {
    // index.html names the same browsers, and public/check-browser.js turns older ones away.
    target: ["ios16.4", "safari16.4", "chrome111", "edge111", "firefox121"],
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
  test: { pool: "threads", restoreMocks: true },
  server: { proxy: { "^/(api|healthz)": { target: "http://127.0.0.1:8642", ws: true } } },
});
