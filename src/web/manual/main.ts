// The manual's search. It fetches the text when it is first used, and shows what it finds in place of the page.
import MiniSearch, { type SearchResult } from 'minisearch';
import { make } from '../shell/dom.ts';

interface Section {
  /** Its address in the manual. */
  id: string;
  part: string;
  page: string;
  heading: string;
  text: string;
}

const MANUAL = new URL('manual/', import.meta.url);
const MOST_RESULTS = 20;
/** How many characters a result shows before the first word that was found, and in all. */
const LEAD = 60;
const EXCERPT = 220;
/** A page that explains a word comes before the reference and the code that only use it. */
const MANUAL_BOOST = 2;

const field = document.querySelector('input') as HTMLInputElement;
const results = document.querySelector('#results') as HTMLElement;
const page = document.querySelector('main') as HTMLElement;
let index: Promise<MiniSearch<Section>> | undefined;

async function loadIndex(): Promise<MiniSearch<Section>> {
  const sections: Section[] = await (await fetch(new URL('sections.json', MANUAL))).json();
  const search = new MiniSearch<Section>({
    fields: ['heading', 'text'],
    storeFields: ['part', 'page', 'heading', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    searchOptions: {
      prefix: true,
      fuzzy: (term) => (term.length > 5 ? 1 : false),
      combineWith: 'AND',
      boost: { heading: 3 },
      boostDocument: (_id, _term, stored) => (stored?.part === 'Manual' ? MANUAL_BOOST : 1),
    },
  });
  search.addAll(sections);
  return search;
}

function show({ id, page, heading, text, terms }: SearchResult): HTMLElement {
  // A term is only letters and digits.
  const words = new RegExp(`(${[...terms].sort((a, b) => b.length - a.length).join('|')})`, 'i');
  const start = Math.max(0, text.lastIndexOf(' ', text.search(words) - LEAD));
  const pieces: string[] = `${start > 0 ? '…' : ''}${text.slice(start, start + EXCERPT)}…`.split(words);
  const link = make('a', { href: new URL(id, MANUAL).href }, page === heading ? page : `${page}: ${heading}`);
  // One in this page loads no other.
  link.addEventListener('click', clear);
  return make(
    'article',
    {},
    link,
    make('p', {}, ...pieces.map((piece, i) => (i % 2 ? make('mark', {}, piece) : piece))),
  );
}

async function search(): Promise<void> {
  index ??= loadIndex();
  const loaded = await index.catch(() => null);
  const query = field.value.trim();
  const found = loaded?.search(query).slice(0, MOST_RESULTS) ?? [];
  if (!loaded) index = undefined;
  const excuse = loaded ? `Nothing has all the words of “${query}”.` : 'The search could not be loaded. Try again.';
  results.replaceChildren(...(found.length > 0 ? found.map(show) : [make('p', {}, excuse)]));
  results.hidden = query === '';
  page.hidden = query !== '';
}

function clear(): void {
  field.value = '';
  results.hidden = true;
  page.hidden = false;
}

field.addEventListener('input', search);
field.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter' && !results.hidden) results.querySelector('a')?.click();
});
