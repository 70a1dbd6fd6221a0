// Builds the manual into dist/page/manual/ with Eleventy: the README, docs/, and each example beside its code.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import Eleventy from '@11ty/eleventy';
import highlight from '@11ty/eleventy-plugin-syntaxhighlight';
import { layout } from './layout.js';

const OUTPUT = 'dist/page/manual';
const COPIED = ['docs/images', 'docs/api/report.txt', 'levels/new.svg', 'LICENSE'];
const read = (path) => readFileSync(path, 'utf8');

/** Where a file of the repository is in the manual. */
const addressOf = (path) =>
  path
    .replace(/^docs\//, '')
    .replace(/^LICENSE$/, 'license.txt')
    .replace(/README\.md$/, 'index.md')
    .replace(/^[A-Z]+\.md$/, (name) => name.toLowerCase())
    .replace(/\.(md|ts)$/, '.html');

/** As GitHub names a heading, so that a link means the same in both. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const titleOf = (markdown) => /^# (.*)/.exec(markdown)[1].replaceAll('`', '');

function exampleOf(source) {
  const code = read(source);
  const name = posix.basename(source, '.ts');
  const [, title] = /<title>(.*?) ·/.exec(read(`src/web/${name}.html`));
  const [, summary] = /^\/\/ (.*)/.exec(code);
  const player = `<iframe src="../../${name}.html" title="${title}"></iframe>`;
  const text = `# ${title}\n\n${summary} [Play it in the whole window](../../${name}.html).\n\n`;
  return { source, text: `${text}<div class="example">${player}\n\n\`\`\`ts\n${code}\`\`\`\n\n</div>\n` };
}

/** In the order of the README's table, which has them all. */
function listPages() {
  const linked = read('README.md')
    .split('\n## Manual')[1]
    .matchAll(/\]\(([\w/-]+\.md)\)/g);
  const guide = [...new Set(['README.md', ...[...linked].map(([, path]) => path)])];
  const reference = readdirSync('docs/api').filter((name) => name.endsWith('.md') && name !== 'README.md');
  const documentOf = (source) => ({ source, text: read(source) });
  return Object.entries({
    Manual: guide.map(documentOf),
    Examples: readdirSync('examples').map((name) => exampleOf(`examples/${name}`)),
    Reference: reference.map((name) => documentOf(`docs/api/${name}`)),
  }).flatMap(([part, pages]) =>
    pages.map((page) => ({ ...page, part, address: addressOf(page.source), title: titleOf(page.text) })),
  );
}

/** A plugin for markdown-it. It names each heading, points each link at the manual, and gathers the sections for the search. */
function crossReference(markdown, sections) {
  markdown.core.ruler.push('cross-reference', ({ tokens, env: { entry } }) => {
    if (!entry) return;
    const anchors = new Map();
    for (const [i, token] of tokens.entries()) {
      const inline = token.children ?? [];
      const text = token.type === 'fence' ? token.content : inline.map(({ content }) => content || ' ').join('');
      if (tokens[i - 1]?.type === 'heading_open') {
        const anchor = anchorOf(token.content);
        const id = anchors.has(anchor) ? `${anchor}-${anchors.get(anchor)}` : anchor;
        anchors.set(anchor, (anchors.get(anchor) ?? 0) + 1);
        tokens[i - 1].attrSet('id', id);
        sections.push({ id: `${entry.address}#${id}`, part: entry.part, page: entry.title, heading: text, text: '' });
      } else if (text) sections.at(-1).text += `${text.replace(/\s+/g, ' ')} `;
      if (entry.part !== 'Examples') for (const child of inline) relink(child, entry);
    }
  });
}

function relink(token, { source, address }) {
  const name = token.type === 'image' ? 'src' : 'href';
  const [, path, anchor] = /^([^#:]+)(#.*|)$/.exec(token.attrGet(name) ?? '') ?? [];
  if (!path) return;
  const target = addressOf(posix.join(posix.dirname(source), path));
  token.attrSet(name, posix.relative(posix.dirname(address), target) + anchor);
}

export async function buildManual() {
  const pages = listPages();
  const sections = [];
  const config = (eleventy) => {
    eleventy.setTemplateFormats('md');
    eleventy.addPlugin(highlight);
    eleventy.amendLibrary('md', (markdown) => crossReference(markdown, sections));
    eleventy.addPassthroughCopy(Object.fromEntries(COPIED.map((path) => [path, addressOf(path)])));
    eleventy.addTemplate('_includes/page.11ty.js', { render: ({ entry, content }) => layout(entry, content, pages) });
    for (const entry of pages) {
      const data = { entry, layout: 'page.11ty.js', permalink: entry.address, templateEngineOverride: 'md' };
      eleventy.addTemplate(entry.address.replace(/html$/, 'md'), entry.text, data);
    }
  };
  const eleventy = new Eleventy('scripts/manual', OUTPUT, { config, configPath: false, quietMode: true });
  eleventy.disableLogger();
  await eleventy.write();
  writeFileSync(`${OUTPUT}/sections.json`, JSON.stringify(sections.sort((a, b) => (a.id < b.id ? -1 : 1))));
}
