const texts = import.meta.glob<string>('../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../../docs/**/*.{png,svg}', {
  query: '?url',
  import: 'default',
  eager: true,
});

export interface ManualPage {
  name: string;
  title: string;
  /** The first sentence. */
  summary: string;
  text: string;
}

export const MANUAL_PAGES: readonly ManualPage[] = Object.entries(texts)
  .map(([file, text]) => {
    const name = file.replace(/^.*\/|\.md$/g, '');
    const opening = text.split(/\n{2,}/).find((block) => /^[\w`]/.test(block)) ?? '';
    const summary = opening.replace(/`|\*\*|\[|\]\(.*?\)/g, '').split(/(?<=\.)\s/)[0] ?? '';
    return { name, title: /^# (.+)/m.exec(text)?.[1] ?? name, summary, text };
  })
  .sort((a, b) => a.title.localeCompare(b.title));

/** Pages link to each other as files. A file that is not in the manual leads to its contents. */
export function resolveManualUrl(url: string): string {
  if (/^([a-z]+:|[#/])/i.test(url)) return url;
  const file = url.replace(/^\.\//, '');
  const [, name, section = ''] = /^([\w-]+)\.md(#.*)?$/.exec(file) ?? [];
  return name ? `/docs/${name}${section}` : (images[`../../../docs/${file}`] ?? '/docs');
}
