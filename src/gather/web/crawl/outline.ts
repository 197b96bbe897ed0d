import { Parser } from 'htmlparser2';
import { mediaTypeOf } from '@/facts/web';
import { resolveWebUrl } from '@/facts/web-document';
import { MAX_DEPTH } from '../html';
import type { SiteReply } from '../site';

const MAX_ITEMS = 20_000;
const MAX_LABEL_LENGTH = 200;
const LINK_ATTRIBUTES: Record<string, string | undefined> = {
  a: 'href',
  area: 'href',
  iframe: 'src',
  frame: 'src',
};
const RESOURCE_TAGS = ['link', 'img', 'source', 'video', 'audio', 'embed'];

export interface Link {
  url: string;
  /** What the page says that following it does. */
  label: string;
}

export interface Field {
  name: string;
  /** An input's type, or `select`, `textarea` or `submit`. */
  type: string;
  value: string;
  checked: boolean;
  /** Its id, placeholder and autocomplete token, which say what belongs in it. */
  hint: string;
  /** For a button: its words. */
  label: string;
}

export interface PageForm {
  action: string;
  method: 'GET' | 'POST';
  multipart: boolean;
  /** Its id, name and label, which say what it is for. */
  hint: string;
  fields: Field[];
}

/** The ways that lead on from a page. URLs are absolute, and not masked. */
export interface Outline {
  links: Link[];
  forms: PageForm[];
  scripts: string[];
  /** Styles, images and other media. */
  resources: string[];
  /** Inline scripts and event handlers. */
  code: string[];
  /** How many characters a visitor could read without scripts. */
  textLength: number;
}

export function isHtml({ headers, text }: Pick<SiteReply, 'headers' | 'text'>): boolean {
  const type = mediaTypeOf(headers);
  // Browsers take untyped markup for HTML.
  return type ? /^(text\/html|application\/xhtml\+xml)$/.test(type) : /^\s*</.test(text);
}

export function isScript({ headers }: Pick<SiteReply, 'headers'>): boolean {
  return /(java|ecma)script$/.test(mediaTypeOf(headers) ?? '');
}

type Attributes = Record<string, string | undefined>;

function fieldOf(tag: string, { name = '', type, value, checked, ...rest }: Attributes): Field {
  const kind = tag === 'input' ? (type ?? 'text') : tag === 'button' ? (type ?? 'submit') : tag;
  return {
    name,
    type: kind.toLowerCase(),
    value: value ?? (/^(checkbox|radio)$/i.test(kind) ? 'on' : ''),
    checked: checked !== undefined,
    hint: [rest.id, rest.placeholder, rest.autocomplete].join(' ').trim(),
    label: [rest.title, rest.alt, rest['aria-label'], rest.formaction].join(' ').trim(),
  };
}

export function readOutline(html: string, pageUrl: string): Outline {
  const outline: Outline = { links: [], forms: [], scripts: [], resources: [], code: [], textLength: 0 };
  let base: string | undefined;
  let form: PageForm | undefined;
  let labelled: { label: string } | undefined;
  let open: Field | undefined;
  let raw: string | undefined;
  let [depth, items] = [0, 0];
  const resolve = (reference?: string): string | undefined => resolveWebUrl(reference, base ?? pageUrl);

  function add<Item>(list: Item[], item: Item): void {
    list.push(item);
    items++;
  }

  function addLink(reference: string | undefined, attributes: Attributes): Link | undefined {
    const url = resolve(reference);
    const { title, 'aria-label': spoken, 'data-method': method, 'data-turbo-method': turbo } = attributes;
    const link = url ? { url, label: [title, spoken, method, turbo, ''].join(' ') } : undefined;
    if (link) add(outline.links, link);
    return link;
  }

  function openControl(tag: string, attributes: Attributes): void {
    if (tag === 'form') {
      const action = attributes.action?.trim() ? resolve(attributes.action) : pageUrl;
      const method = attributes.method?.toUpperCase() === 'POST' ? 'POST' : 'GET';
      const multipart = /multipart/i.test(attributes.enctype ?? '');
      const hint = [attributes.id, attributes.name, attributes['aria-label']].join(' ').trim();
      form = action ? { action: action.replace(/#.*/, ''), method, multipart, hint, fields: [] } : undefined;
      if (form) add(outline.forms, form);
    } else if (tag === 'option' && open?.type === 'select') {
      if (!open.value || attributes.selected !== undefined) open.value = attributes.value ?? '';
      // An option without a value stands for its text.
      open.checked = attributes.value === undefined && !open.value;
    } else if (form && /^(input|button|select|textarea)$/.test(tag) && attributes.disabled === undefined) {
      const field = fieldOf(tag, attributes);
      add(form.fields, field);
      if (tag === 'button') labelled = field;
      else if (tag !== 'input') open = field;
    }
  }

  const parser = new Parser({
    onopentag(tag, attributes: Attributes) {
      if (++depth > MAX_DEPTH || items >= MAX_ITEMS) return parser.pause();
      const linkAttribute = Object.hasOwn(LINK_ATTRIBUTES, tag) ? LINK_ATTRIBUTES[tag] : undefined;
      const link = linkAttribute && addLink(attributes[linkAttribute], attributes);
      if (link && tag === 'a') labelled = link;
      if (tag === 'img' && labelled)
        labelled.label += ` ${attributes.alt?.slice(0, MAX_LABEL_LENGTH) ?? ''} `;
      if (tag === 'base') base ??= resolve(attributes.href);
      if (tag === 'meta' && attributes['http-equiv']?.toLowerCase() === 'refresh') {
        addLink(/url\s*=\s*['"]?([^'"]+)/i.exec(attributes.content ?? '')?.[1], {});
      }
      if (tag === 'script' || tag === 'style') raw = tag;
      if (tag === 'script' || RESOURCE_TAGS.includes(tag)) {
        const url = resolve(attributes.src ?? attributes.href);
        if (url) add(tag === 'script' ? outline.scripts : outline.resources, url);
      }
      if (attributes.onclick) add(outline.code, attributes.onclick);
      openControl(tag, attributes);
    },
    ontext(text) {
      if (raw === 'script') add(outline.code, text);
      if (raw) return;
      outline.textLength += text.trim().length;
      if (labelled && labelled.label.length < MAX_LABEL_LENGTH)
        labelled.label += text.slice(0, MAX_LABEL_LENGTH);
      if (open?.type === 'textarea') open.value += text;
      else if (open?.checked) open.value ||= text.trim();
    },
    onclosetag(tag, implied) {
      depth--;
      if (tag === raw) raw = undefined;
      if (tag === 'a' || tag === 'button') labelled = undefined;
      if (tag === 'select' || tag === 'textarea') open = undefined;
      if (tag === 'form' && !implied) form = undefined;
    },
  });
  parser.end(html);
  return outline;
}
