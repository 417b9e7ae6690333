const entry = process.env.ENTRY;

/** For an entry that imports one function: the folder of core that it must bring, and those that it must not. */
const folders = {
  'solve-alone': { needed: 'solvers', needless: ['notation', 'messages', 'algorithms'] },
  'format-alone': { needed: 'notation', needless: ['solvers', 'messages', 'algorithms'] },
}[entry];

const standsAlone = {
  name: 'stands-alone',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => Object.entries(chunk.modules ?? {}));
    const holds = (folder) =>
      modules.some(([id, { renderedLength }]) => renderedLength > 0 && id.includes(`core/dist/${folder}/`));
    if (!holds(folders.needed)) this.error(`The bundle lacks ${folders.needed}.`);
    for (const folder of folders.needless.filter(holds)) this.error(`${entry} pulled in ${folder}.`);
  },
};

export default {
  build: { outDir: 'bundled', lib: { entry: `${entry}.ts`, formats: ['es'], fileName: entry } },
  plugins: folders ? [standsAlone] : [],
};
