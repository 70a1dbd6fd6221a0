import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** The libraries that are compiled into a package's WebAssembly, whose terms it does not carry. */
const COMPILED_IN = { '@cwasm/webp': 'libwebp', '@cwasm/nsgif': 'libnsgif' };

/** Credits the packages whose code is in the build. */
export function writeNotices(packages, path) {
  const sections = packages.map((name) => {
    const folder = `node_modules/${name}`;
    const { version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = [`${folder}/LICENSE`, `${folder}/LICENSE.md`].find(existsSync);
    const terms = file
      ? readFileSync(file, 'utf8').trim()
      : `Its terms are at https://spdx.org/licenses/${license}.html`;
    const library = COMPILED_IN[name];
    const inner = library ? `\n### ${library}\n\n${readFileSync(`scripts/licences/${library}.txt`, 'utf8')}` : '';
    return `## ${name} ${version} (${license})\n\nSource: ${repository.url ?? repository}\n\n${terms}\n${inner}`;
  });
  writeFileSync(path, ['# Code from other projects in this build\n', ...sections].join('\n'));
}
