// Each `js` sample in docs/ is a whole program, and a line that prints says what after `// →`.
// The README's sample needs a browser, and readme-sample.test.js runs it.
import { expect, test } from 'vitest';
import { garabato } from './support/command.js';
import { expectPrinted, manualSamples, samplesIn } from './support/samples.js';

test.each(manualSamples())('sample %d of %s prints what it says', (_, __, code) => expectPrinted(code));

test.each(samplesIn('docs/command-line.md', 'console'))('the transcript in the manual is true', (transcript) => {
  const [command, ...lines] = transcript.split('\n');
  expect(garabato(command.split(' ').slice(2)).stdout).toBe(lines.join('\n'));
});
