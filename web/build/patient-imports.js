/** Sends each `import("./chunk.js")` of the bundle by way of `fetchFirst`, in src/fetch-first.ts. */
export function patientImports() {
  return {
    name: "patient-imports",
    renderChunk: (code) =>
      code.replace(/\bimport\((["'`]\.\/[^"'`]+\.js["'`])\)/g, "fetchFirst($1).then(() => $&)"),
  };
}
