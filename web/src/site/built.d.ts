/** What scripts/site/ worked out while the site was built. */
declare module "virtual:built" {
  const built: {
    engine: import("./messages").EngineFiles;
    shelf: import("../api").Bookshelf;
    /** For each story and the voyage, some seeds with the crews that they give. */
    crews: Record<string, { seed: number; crew: Omit<import("../api").Character, "attributes">[] }[]>;
  };
  export default built;
}
