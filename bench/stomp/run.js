// npm run bench:stomp [-- count]: how often each stomp rule is wrong. It prints the tables of docs/stomp.md.
import { STOMP_RULES } from '../../dist/index.js';
import { encounters, KINDS } from './encounters.js';
import { byFrames, byReferee } from './judges.js';

const count = Number(process.argv[2] ?? 100_000);
if (!Number.isInteger(count) || count < 100) {
  console.error('Give a whole number of encounters, 100 or more.');
  process.exit(2);
}
const all = [...encounters(count)];
const percent = (some, among) => `${((100 * some.length) / among.length).toFixed(2)}%`;
const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
const having = (truth) => all.filter((encounter) => encounter.truth === truth).length;
console.log(
  `${count} encounters: ${having('stomp')} clear stomps, ${having('hurt')} clear hits, ${having('unclear')} unclear.`,
);

for (const [title, judge] of [
  ['judgeStomp', byFrames],
  ['The referee', byReferee],
]) {
  const heads = [
    'rule',
    'clear ones misjudged',
    ...KINDS,
    'stomps refused',
    'hits let off',
    'unclear ones called stomps',
  ];
  console.log(`\n${title}\n`);
  row(heads);
  row(heads.map(() => '---'));
  let seen = [];
  for (const rule of STOMP_RULES) {
    seen = all.map((encounter) => ({ ...encounter, verdict: judge(encounter, rule) })).filter(({ verdict }) => verdict);
    const wrong = (test) => {
      const among = seen.filter((encounter) => encounter.truth !== 'unclear' && test(encounter));
      return percent(
        among.filter(({ truth, verdict }) => truth !== verdict),
        among,
      );
    };
    const unclear = seen.filter(({ truth }) => truth === 'unclear');
    row([
      `\`${rule}\``,
      wrong(() => true),
      ...KINDS.map((name) => wrong(({ kind }) => kind === name)),
      ...['stomp', 'hurt'].map((name) => wrong(({ truth }) => truth === name)),
      percent(
        unclear.filter(({ verdict }) => verdict === 'stomp'),
        unclear,
      ),
    ]);
  }
  console.log(`\n${count - seen.length} touches went unseen.`);
}
