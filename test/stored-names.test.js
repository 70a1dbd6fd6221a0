// A name that a snapshot stores and that nothing reads is a setting that a restore loses in silence.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emptyYard, fullYard } from '../scripts/release/scenes.js';
import * as library from '../src/index.ts';
import { seal, unseal } from '../src/world/snapshot/envelope.ts';
import { RELEASES } from './support/releases.js';

/** Read only to word a refusal. */
const FOR_MESSAGES = ['level.width', 'level.height'];
/** A release stored these, and each step works them out afresh. */
const RETIRED = /^state\.(belongings\.pilots\.isHelpless|memory|bodies\.columns\.memory)\b/;

/** The paths of the stored names that restoring these bytes does not read. */
function unreadNames(bytes) {
  // The decoder makes each record with this, so here each can be given a spy.
  const { fromEntries } = Object;
  const unread = new Map();
  const spy = vi.spyOn(Object, 'fromEntries').mockImplementation((entries) => {
    const record = fromEntries(entries);
    if (!new Error().stack.includes('Decoder')) return record;
    const names = new Set(Object.keys(record));
    const watched = new Proxy(record, {
      get(_, name) {
        names.delete(name);
        return record[name];
      },
    });
    unread.set(watched, { record, names });
    return watched;
  });
  onTestFinished(() => spy.mockRestore());
  const world = emptyYard(library);
  world.restore(bytes);
  // Some are kept as they came, until the next step or snapshot.
  world.snapshot();
  spy.mockRestore();

  const paths = new Set();
  const visit = (value, path) => {
    if (Array.isArray(value)) for (const item of value) visit(item, path);
    const { record, names } = unread.get(value) ?? {};
    if (!unread.delete(value)) return;
    for (const name of names) paths.add(path + name);
    for (const name in record) visit(record[name], `${path}${name}.`);
  };
  // The last record to be finished in a value is the outermost. After the snapshot's come those of its recipes.
  visit([...unread].find(([, { record }]) => 'state' in record)[0], '');
  for (const watched of [...unread.keys()].reverse()) visit(watched, 'recipe.');
  return [...paths].filter((path) => !FOR_MESSAGES.includes(path));
}

describe.each(RELEASES)('from $version', ({ bytes }) => {
  test.each(['sleeping', 'awake'])('every name in the %s snapshot is read', (name) => {
    expect(unreadNames(bytes(`${name}.snapshot`)).filter((path) => !RETIRED.test(path))).toEqual([]);
  });
});

test('every name in a new snapshot is read', () => {
  expect(unreadNames(fullYard(library, true).snapshot())).toEqual([]);
});

test('a name that is not read is found', () => {
  const contents = unseal(fullYard(library, true).snapshot());
  contents.state.bodies.columns.charm = 3;
  contents.state.belongings.pilots[0].hold.luck = 7;
  expect(unreadNames(seal(contents))).toEqual(['state.bodies.columns.charm', 'state.belongings.pilots.hold.luck']);
});
