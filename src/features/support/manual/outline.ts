import GithubSlugger from 'github-slugger';

export interface ManualSection {
  /** 1 for the page's title, whose section is its opening. */
  level: number;
  title: string;
  /** Its anchor, the same in the portal as on a code host. */
  id: string;
  /** Markdown, up to the next heading of any level. */
  text: string;
}

export interface ManualPage {
  name: string;
  title: string;
  /** The first sentence. */
  summary: string;
  /** Markdown, without the title. */
  body: string;
  sections: ManualSection[];
}

/** The words of some Markdown, on one line. */
export function wordsOf(markdown: string): string {
  return markdown
    .replace(/^```.*|^\|[ :|-]+$|!\[.*?\]\(.*?\)/gm, '')
    .replace(/\[([^\]]*)\]\(.*?\)|`|\*\*/g, '$1')
    .replace(/(\s*(?<!\\)\|)+\s*/g, ' · ')
    .replaceAll('\\|', '|')
    .replace(/\s+/g, ' ')
    .replace(/^[ ·]+|[ ·]+$/g, '');
}

function sectionsOf(markdown: string): ManualSection[] {
  const slugger = new GithubSlugger();
  const sections: ManualSection[] = [];
  let inCode = false;
  for (const line of markdown.split('\n')) {
    if (line.trimStart().startsWith('```')) inCode = !inCode;
    const [, marks, heading] = (!inCode && /^(#+) (.+)/.exec(line)) || [];
    const open = sections.at(-1);
    if (marks && heading) {
      const title = wordsOf(heading);
      sections.push({ level: marks.length, title, id: open ? slugger.slug(title) : '', text: '' });
    } else if (open) open.text += `${line}\n`;
  }
  return sections;
}

/** `CONTRIBUTING.md` and `docs/ci.md` are the pages `contributing` and `ci`. */
export const pageNameOf = (file: string): string => file.replace(/^.*\/|\.md$/g, '').toLowerCase();

export function readPage(file: string, text: string): ManualPage {
  const name = pageNameOf(file);
  const markdown = text.replace(/^<!--.*-->$/gm, '');
  const sections = sectionsOf(markdown);
  const [opening = ''] = sections[0]?.text.trim().split('\n\n') ?? [];
  const [summary = ''] = wordsOf(opening).split(/(?<=\.) /);
  return { name, title: sections[0]?.title ?? name, summary, body: markdown.replace(/^# .+/, ''), sections };
}
