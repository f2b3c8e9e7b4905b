const NOTHING = "\0unused-parts";

/**
 * A game is one object, so a bundler cannot see which of its parts a page uses. This plugin leaves out those that each
 * game's `game.ts` takes from files of these names.
 */
export const unusedParts = (...names) => ({
  name: "unused-parts",
  resolveId: (id, importer) =>
    /[/\\]game\.js$/.test(importer ?? "") && names.some((name) => id === `./${name}.js`) ? NOTHING : null,
  load: (id) => (id === NOTHING ? "export {};" : null),
});
