// A page of Markdown for each entry: a heading for each name, and a row of a table for each member.

/** One is for the code that the Vite plugin writes, and the other is told of in the plugin's own page. */
const UNLISTED = ['garabato/vite/runtime', 'garabato/vite/client'];

const fileOf = (entry) => `${entry.replace('garabato/', '').replace('/', '-')}.md`;
const linkTo = ({ name }, file = '') => `[${name}](${file}#${name.toLowerCase()})`;
const isCode = ({ isExported, isValue }) => isExported && isValue;

/** The text of each page, by the name of its file. */
export function referenceOf(entries) {
  const listed = entries.filter(({ name }) => !UNLISTED.includes(name));
  return {
    'README.md': contentsOf(listed),
    ...Object.fromEntries(listed.map((entry) => [fileOf(entry.name), pageOf(entry, listed)])),
  };
}

function contentsOf(entries) {
  const rows = entries.map(({ name, items }) => {
    const links = items.filter(isCode).map((item) => linkTo(item, fileOf(name)));
    return `| [\`${name}\`](${fileOf(name)}) | ${links.join(', ')} |`;
  });
  return `# API reference

\`npm run api\` writes these pages from the package's types. Units are pixels, seconds and radians; y grows downward; and an
\`x, y\` is a centre.

| import from | classes, functions and constants |
| --- | --- |
${rows.join('\n')}
`;
}

function pageOf(entry, entries) {
  const links = new Map();
  for (const { name, items } of [...entries, entry])
    for (const item of items.filter(({ home }) => !home || name === entry.name))
      links.set(item.name, linkTo(item, name === entry.name ? '' : fileOf(name)));
  const groups = [
    entry.items.filter(isCode),
    entry.items.filter(({ isExported, isValue }) => isExported && !isValue),
    entry.items.filter(({ isExported }) => !isExported),
  ];
  const [code, types] = groups.map((items) => items.map((item) => linkTo(item)).join(' · '));
  const paragraphs = [
    `# ${entry.name}`,
    `Part of [the API reference](README.md): ${code}`,
    types && `Types: ${types}`,
    ...entry.additions.map((text) => `It also declares ${linked(text, links)}`),
    ...groups.flat().flatMap((item) => sectionOf(item, links)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function sectionOf({ name, isExported, signatures, comment, members }, links) {
  const code = (text) => linked(text, links, name);
  const cell = (text) => text.replaceAll('|', '\\|');
  const rows = members.map((member) => `| ${cell(code(member.signature))} | ${cell(member.comment)} |`);
  return [
    `## ${name}`,
    ...signatures.filter((signature) => signature !== `interface ${name}` && signature !== `class ${name}`).map(code),
    name === 'default' && 'The default export.',
    isExported ? comment : 'Not exported: it is part of other types.',
    rows.length > 0 && ['| member | |', '| --- | --- |', ...rows].join('\n'),
  ];
}

/** Code in which the other names of the reference are links. */
function linked(text, links, own) {
  const pieces = text.split(/((?<![\w.'"])[A-Z]\w*)/);
  const isLink = (piece) => piece !== own && links.has(piece);
  if (!pieces.some(isLink) && !text.includes('`')) return `\`${text}\``;
  return `<code>${pieces.map((piece) => (isLink(piece) ? links.get(piece) : piece.replace(/[<[*_`$]/g, '\\$&'))).join('')}</code>`;
}
