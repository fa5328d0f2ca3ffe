export const VOID = "#060a0d";
export const AMBER = "#ffb547";
export const TEAL = "#55dcc8";
export const RED = "#ff5f4a";
export const PINK = "#ff7fb5";
export const LIME = "#b4e86a";
export const CREAM = "#fbefd0";
export const FROST = "#d6f3ff";
export const BRIGHTS = [AMBER, TEAL, RED, CREAM];
export const PAINTS = ["#c9772c", "#2a857c", "#a8432f", "#c4b184", "#4a6a98"];

/** Five shades of one material, from darkest to lightest. */
export type Shades = readonly [string, string, string, string, string];
export const STEEL: Shades = ["#0a1519", "#14292f", "#21434a", "#38666a", "#7fa9a3"];
export const RUST: Shades = ["#170e0e", "#321d18", "#553222", "#8a5430", "#cf9355"];
export const PLUM: Shades = ["#120c1a", "#26172f", "#412748", "#6b4063", "#b3778a"];
export const NAVY: Shades = ["#080e1b", "#121f36", "#203654", "#3a5a7c", "#86a8c2"];
export const MINT: Shades = ["#0c1c1e", "#1f4242", "#3a6e68", "#69a396", "#c2e4d4"];
