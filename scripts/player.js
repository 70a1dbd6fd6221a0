// Builds the two scripts that `garabato export` puts in a page into dist/page/exported/, each as one file.
import { build } from 'tsdown';

/** `common` is the options that every target gives to the bundler. */
export async function buildPlayer(common) {
  for (const name of ['boot', 'player']) {
    await build({
      ...common,
      entry: { [name]: `src/web/exported/${name}.ts` },
      outDir: 'dist/page/exported',
      clean: false,
      platform: 'browser',
      format: 'iife',
      outputOptions: { entryFileNames: '[name].js' },
      dts: false,
      minify: true,
    });
  }
}
