// Imports point down the layout only and form no cycle, even of types. The simulation uses no package, no Node, no DOM
// and no inexact arithmetic.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { findCycles } from './import-cycles.js';

const LAYOUT = [
  'cli',
  'web',
  'samples',
  'engines',
  'check',
  'canvas',
  'net',
  'game',
  'level',
  'index.ts',
  'world',
  'stomp',
  'controllers',
  'classic',
  'bodies',
  'dynamics',
  'collision',
  'types',
  'terrain',
  'geometry',
  'binary.ts',
  'errors.ts',
];
const SIMULATION = LAYOUT.indexOf('index.ts');
const MAY_USE_NODE = /^(cli\/|net\/server\/|engines\/vite\/(?!runtime)|level\/source\.ts$)/;

const root = process.argv[2] ?? 'src';
const rankOf = (file) => LAYOUT.indexOf(file.split('/')[0]);
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  // AssemblyScript's compiler checks the kernel's source.
  .filter((file) => file.endsWith('.ts') && !file.includes('/assembly/'));
const problems = [];
const imports = new Map(files.map((file) => [file, []]));

for (const file of files) {
  const rank = rankOf(file);
  const text = readFileSync(join(root, file), 'utf8');
  if (rank < 0) problems.push(`${file} is in no folder of the layout.`);
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    const imported = fileName.startsWith('.') && posix.join(posix.dirname(file), fileName);
    if (imported) imports.get(file).push(imported);
    const allowed = imported
      ? rankOf(imported) >= rank
      : rank < SIMULATION && (!fileName.startsWith('node:') || MAY_USE_NODE.test(file));
    if (!allowed) problems.push(`${file} may not import ${fileName}.`);
  }
  const hasPower = (node) =>
    node.kind === ts.SyntaxKind.AsteriskAsteriskToken ||
    node.kind === ts.SyntaxKind.AsteriskAsteriskEqualsToken ||
    ts.forEachChild(node, hasPower);
  if (
    (rank >= SIMULATION || file.startsWith('game/')) &&
    hasPower(ts.createSourceFile(file, text, ts.ScriptTarget.Latest))
  ) {
    problems.push(`${file} uses **, which differs between JavaScript engines. Multiply instead.`);
  }
}

for (const cycle of findCycles(imports)) {
  problems.push(
    `${cycle[0]} is in a cycle of imports: ${cycle.join(' → ')}. Move what they share to a file of its own.`,
  );
}

// With only the language's own library declared, any use of the DOM or of Node is an unknown name.
const bare = {
  lib: ['lib.es2023.d.ts'],
  types: [],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  allowImportingTsExtensions: true,
  noEmit: true,
  skipLibCheck: true,
};
const program = ts.createProgram(
  files.filter((file) => rankOf(file) >= SIMULATION).map((file) => join(root, file)),
  bare,
);
for (const { file, messageText } of program.getSemanticDiagnostics()) {
  problems.push(`${file.fileName}, without the DOM or Node: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
