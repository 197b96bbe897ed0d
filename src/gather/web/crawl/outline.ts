import { Parser } from 'htmlparser2';
import { mediaTypeOf } from '@/facts/web';
import { resolveWebUrl } from '@/facts/web-document';
import { MAX_DEPTH } from '../html';
import type { SiteReply } from '../site';
import { commandsHarm, warnsOfHarm } from './harm';

const MAX_ITEMS = 20_000;
const MAX_LABEL_LENGTH = 200;
const MAX_FILLED_LENGTH = 500;
const LINK_ATTRIBUTES: Record<string, string | undefined> = {
  a: 'href',
  area: 'href',
  iframe: 'src',
  frame: 'src',
};
const RESOURCE_TAGS = ['link', 'img', 'source', 'video', 'audio', 'embed'];

interface Control {
  /** It asks for confirmation, or its icon shows that it deletes or logs out. */
  warns?: boolean;
}

type Labelled = Control & { label: string };

export interface Link extends Control {
  url: string;
  /** What the page says that following it does. */
  label: string;
  /** A script sends it with another method, as in Rails. A GET of the same address is another action. */
  byScript?: boolean;
}

export interface Field extends Control {
  name: string;
  /** An input's type, or `select`, `textarea` or `submit`. */
  type: string;
  value: string;
  /** Also true for a box that must be ticked. */
  checked: boolean;
  min?: string;
  minLength?: number;
  /** Its id, placeholder and autocomplete token, which say what belongs in it. */
  hint: string;
  /** For a button: its words. */
  label: string;
}

export interface PageForm extends Control {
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
  /** Inline scripts, and the click handlers of controls that sound harmless. */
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
    checked: checked !== undefined || (/^checkbox$/i.test(kind) && rest.required !== undefined),
    min: rest.min,
    minLength: Math.min(Number(rest.minlength) || 0, MAX_FILLED_LENGTH),
    warns: warnsOfHarm(rest),
    hint: [rest.id, rest.placeholder, rest.autocomplete].join(' ').trim(),
    label: [rest.title, rest.alt, rest['aria-label'], rest.formaction].join(' ').trim(),
  };
}

export function readOutline(html: string, pageUrl: string): Outline {
  const outline: Outline = { links: [], forms: [], scripts: [], resources: [], code: [], textLength: 0 };
  let base: string | undefined;
  let form: PageForm | undefined;
  let labelled: Labelled | undefined;
  const handlers: { code: string; control: Labelled }[] = [];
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
    const label = [title, spoken, method, turbo, ''].join(' ');
    const byScript = !/^get$/i.test(method ?? turbo ?? 'get');
    const link = url ? { url, label, byScript, warns: warnsOfHarm(attributes) } : undefined;
    if (link) add(outline.links, link);
    return link;
  }

  function openControl(tag: string, attributes: Attributes): void {
    if (tag === 'form') {
      const action = attributes.action?.trim() ? resolve(attributes.action) : pageUrl;
      const method = attributes.method?.toUpperCase() === 'POST' ? 'POST' : 'GET';
      const multipart = /multipart/i.test(attributes.enctype ?? '');
      const hint = [attributes.id, attributes.name, attributes['aria-label']].join(' ').trim();
      const warns = warnsOfHarm(attributes);
      form = action
        ? { action: action.replace(/#.*/, ''), method, multipart, hint, warns, fields: [] }
        : undefined;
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
      else if (labelled) labelled.warns ||= warnsOfHarm(attributes);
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
      openControl(tag, attributes);
      // For htmx. Only these elements have words that tell what the request does.
      const fetched = labelled === undefined && /^(a|button)$/.test(tag) && attributes['hx-get'];
      if (fetched) labelled = addLink(fetched, attributes);
      if (attributes.onclick) {
        const control = {
          label: `${attributes.value ?? ''} ${attributes.title ?? ''} `,
          warns: warnsOfHarm(attributes),
        };
        if (tag === 'a' || tag === 'button') labelled ??= control;
        add(handlers, { code: attributes.onclick, control: labelled ?? control });
      }
    },
    ontext(text) {
      if (raw === 'script') add(outline.code, text);
      if (raw) return;
      outline.textLength += text.trim().length;
      if (labelled && labelled.label.length < MAX_LABEL_LENGTH)
        labelled.label += text.slice(0, MAX_LABEL_LENGTH);
      if (labelled && text.includes('🗑')) labelled.warns = true;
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
  for (const { code, control } of handlers)
    if (!control.warns && !commandsHarm(control.label)) outline.code.push(code);
  return outline;
}
