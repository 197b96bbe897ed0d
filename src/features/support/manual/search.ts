import { type ManualPage, type ManualSection, wordsOf } from './outline';

const EXCERPT = { before: 60, after: 160 };

export interface ManualMatch {
  page: ManualPage;
  section: ManualSection;
  excerpt: string;
}

function excerptAt(words: string, at: number): string {
  const start = at > EXCERPT.before ? words.lastIndexOf(' ', at - EXCERPT.before) + 1 : 0;
  const end = words.indexOf(' ', at + EXCERPT.after);
  return `${start > 0 ? '…' : ''}${end < 0 ? words.slice(start) : `${words.slice(start, end)}…`}`;
}

/** Each word with one space before it, so that `port` is not found in `report`. */
const spaced = (text: string): string => ` ${text}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');

/** The sections that hold every word, or one that starts so. Words in a heading count most; equal matches keep the order of `pages`. */
export function searchManual(pages: readonly ManualPage[], typed: string): ManualMatch[] {
  const wanted = typed.toLowerCase().match(/\S+/g) ?? [];
  const starts = wanted.map((word) => spaced(word).trimEnd());
  function countIn(text: string): number {
    const searched = spaced(text);
    return starts.filter((start) => searched.includes(start)).length;
  }
  const phrase = wanted.join(' ');
  return pages
    .flatMap((page) =>
      page.sections.flatMap((section) => {
        if (countIn(`${page.title} ${section.title} ${section.text}`) < wanted.length) return [];
        // The addresses of links matched so far, but a reader does not see them.
        const words = wordsOf(section.text);
        if (countIn(`${page.title} ${section.title} ${words}`) < wanted.length) return [];
        if (countIn(`${section.title} ${words}`) === 0) return [];
        const places = [phrase, ...wanted].map((word) => words.toLowerCase().indexOf(word));
        const score = 3 * countIn(section.title) + countIn(page.title) + (places[0] === -1 ? 0 : 2);
        return { page, section, score, excerpt: excerptAt(words, places.find((at) => at >= 0) ?? 0) };
      }),
    )
    .sort((a, b) => b.score - a.score);
}
