import { maskUrl } from './web-masking';

/** The parts of an HTML page that checks judge. URLs are absolute and masked. */
export interface WebDocument {
  resources: Resource[];
  forms: Form[];
  /** The content of each `<meta http-equiv="Content-Security-Policy">`. */
  metaPolicies: string[];
  metaReferrer?: string;
  generators: string[];
}

export interface Resource {
  kind: 'script' | 'style' | 'frame' | 'object' | 'media';
  url: string;
  integrity: boolean;
}

export interface Form {
  action: string;
  /** Absent where the markup names none, as in forms that a script submits. */
  method?: string;
  hasPassword: boolean;
}

/** An element as an HTML parser or the live DOM gives it, with lower-case tag and attribute names. */
export interface PageElement {
  tag: string;
  attributes: Record<string, string | undefined>;
  /** For a form: whether it holds a password field. */
  hasPassword?: boolean;
}

/** The tags that `buildDocument` reads. */
export const DOCUMENT_TAGS =
  'base meta form script link iframe frame object embed img audio video source'.split(' ');

const RESOURCE_KINDS: Record<string, Resource['kind'] | undefined> = {
  script: 'script',
  iframe: 'frame',
  frame: 'frame',
  object: 'object',
  embed: 'object',
  img: 'media',
  audio: 'media',
  video: 'media',
  source: 'media',
};

export function resolveWebUrl(reference: string | undefined, base: string): string | undefined {
  if (!reference?.trim() || !URL.canParse(reference, base)) return undefined;
  const url = new URL(reference, base);
  return url.protocol === 'http:' || url.protocol === 'https:' ? url.href : undefined;
}

export function baseUrlOf(pageUrl: string, elements: readonly PageElement[]): string {
  const base = elements.find(({ tag, attributes }) => tag === 'base' && attributes.href !== undefined);
  return resolveWebUrl(base?.attributes.href, pageUrl) ?? pageUrl;
}

function resourceOf({ tag, attributes }: PageElement, base: string): Resource[] {
  const stylesheet = tag === 'link' && /(^|\s)stylesheet(\s|$)/i.test(attributes.rel ?? '');
  const kind = stylesheet ? 'style' : RESOURCE_KINDS[tag];
  const url = resolveWebUrl(attributes[stylesheet ? 'href' : tag === 'object' ? 'data' : 'src'], base);
  const integrity = /\bsha(256|384|512)-\S/.test(attributes.integrity ?? '');
  return kind && url ? [{ kind, url: maskUrl(url), integrity }] : [];
}

function formOf({ attributes, hasPassword = false }: PageElement, pageUrl: string, base: string): Form[] {
  const action = attributes.action?.trim() ? resolveWebUrl(attributes.action, base) : pageUrl;
  return action ? [{ action: maskUrl(action), method: attributes.method?.toLowerCase(), hasPassword }] : [];
}

export function buildDocument(pageUrl: string, elements: readonly PageElement[]): WebDocument {
  const base = baseUrlOf(pageUrl, elements);
  const meta = (attribute: string, value: string): string[] =>
    elements
      .filter(({ tag, attributes }) => tag === 'meta' && attributes[attribute]?.toLowerCase() === value)
      .flatMap(({ attributes }) => attributes.content ?? []);
  return {
    resources: elements.flatMap((element) => resourceOf(element, base)),
    forms: elements.filter(({ tag }) => tag === 'form').flatMap((form) => formOf(form, pageUrl, base)),
    metaPolicies: meta('http-equiv', 'content-security-policy'),
    metaReferrer: meta('name', 'referrer').at(-1),
    generators: meta('name', 'generator'),
  };
}
