import { type ManualPage, pageNameOf, readPage } from './outline';

const texts = import.meta.glob<string>(['../../../../docs/*.md', '../../../../{SECURITY,CONTRIBUTING}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../../../docs/**/*.{png,svg}', {
  query: '?url',
  import: 'default',
  eager: true,
});

const PAGES = new Map(Object.entries(texts).map(([file, text]) => [pageNameOf(file), readPage(file, text)]));

export const MANUAL_PATH = '/docs';

export const manualPath = (name: string, section = ''): string =>
  `${MANUAL_PATH}/${name}${section && `#${section}`}`;

export const findManualPage = (name = ''): ManualPage | undefined => PAGES.get(name);

export const manualPages = (names: readonly string[]): ManualPage[] =>
  names.flatMap((name) => PAGES.get(name) ?? []);

/** Pages link to each other as files. A file that is not in the manual leads to its contents. */
export function resolveManualUrl(url: string): string {
  if (/^([a-z]+:|[#/])/i.test(url)) return url;
  const [file = '', section] = url.split('#');
  const name = pageNameOf(file);
  return PAGES.has(name) ? manualPath(name, section) : (images[`../../../../docs/${file}`] ?? MANUAL_PATH);
}
