// Compiles the solver's kernel to WebAssembly, and writes its bytes as a module, so that no bundler needs setting up.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const FOLDER = 'src/dynamics/kernel';
const OUTPUT = `${FOLDER}/compiled.js`;
const ENTRY = `${FOLDER}/assembly/simd.ts`;
const OPTIONS = '-O3 --runtime stub --enable simd --importMemory --noAssert --use abort= -o kernel.wasm'.split(' ');

function isUpToDate() {
  const sources = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const inputs = [...sources.map((name) => `${FOLDER}/${name}`), 'scripts/kernel.js', 'package-lock.json'];
  return existsSync(OUTPUT) && inputs.every((input) => statSync(input).mtimeMs < statSync(OUTPUT).mtimeMs);
}

/** AssemblyScript has its own memory.ts, has the number types built in, and wants no extension on an import. */
function readFile(name) {
  const path = name.replace(`${FOLDER}/memory.ts`, `${FOLDER}/assembly/memory.ts`);
  if (!existsSync(path)) return null;
  return readFileSync(path, 'utf8')
    .replace(/^import type .*$/gm, '')
    .replaceAll(".ts';", "';");
}

export async function buildKernel() {
  if (isUpToDate()) return;
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // AssemblyScript's own way to ask for this is a decorator on a function, which is not TypeScript.
  binaryen.setAlwaysInlineMaxSize(1000);
  let bytes;
  const writeFile = (_name, contents) => {
    bytes = contents;
  };
  const { error } = await asc.main([ENTRY, ...OPTIONS], { readFile, writeFile, stderr: process.stderr });
  if (error) throw error;
  writeFileSync(OUTPUT, `export const BYTES = new Uint8Array([${bytes.join(',')}]);\n`);
}
