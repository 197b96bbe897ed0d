import type { Credential } from '@/domain/credential';
import { formBody } from '../form-body';
import type { Endpoint, Parameter } from '../site';
import { isHarmfulUrl, movesMoney, soundsHarmful, wordsOf } from './harm';
import type { Field, PageForm } from './outline';

const BUTTONS = ['submit', 'image'];
const CARD_NUMBER = /\b(cc|card) ?(num|number|no)\b|credit ?card/;
/** Nobody can own a name under .invalid (RFC 6761), and 555-01xx is kept for fiction. */
const BY_TYPE = new Map(
  Object.entries({
    email: 'glacis@glacis-probe.invalid',
    url: 'https://glacis-probe.invalid/',
    tel: '2025550100',
    number: '1',
    range: '1',
    date: '2020-01-01',
    'datetime-local': '2020-01-01T12:00',
    month: '2020-01',
    time: '12:00',
    color: '#000000',
  }),
);

type FieldWords = Pick<Field, 'name' | 'hint' | 'type'>;

/** What the field's name and hints say about it. */
export function aboutField({ name, hint, type }: FieldWords): string {
  return wordsOf(`${name} ${hint} ${type}`);
}

function offers(credential: Credential): [RegExp, string | undefined][] {
  switch (credential.kind) {
    case 'email':
      return [[/\be? ?mail\b/, credential.email]];
    case 'phone':
      return [[/phone|\b(tel|mobile)\b/, credential.phoneNumber]];
    case 'creditCard':
      return [
        [CARD_NUMBER, credential.number],
        [/\b(cvv|cvc|csc|security code)\b/, credential.cvv],
        [/\bexp(iry|iration|ires)?\b/, credential.expiry],
        [/\b(cc|card) ?(name|holder)|name on card/, credential.name],
      ];
    case 'address':
      return [
        [/\b(zip|postal|post ?code)/, credential.zipCode],
        [/\b(city|town)\b/, credential.city],
        [/\bcountry\b/, credential.country],
        [/^(?!.*mail).*\b(address|street)/, credential.addressLine],
      ];
    default:
      return [];
  }
}

/** The user's value for a field, if they gave one. */
export function givenValue(field: FieldWords, credentials: readonly Credential[]): string | undefined {
  const custom = credentials
    .flatMap((credential) => (credential.kind === 'custom' ? credential.fields : []))
    .find(({ name }) => name.trim().toLowerCase() === field.name.toLowerCase());
  if (custom || /^(hidden|password|checkbox|radio|select|submit|image)$/.test(field.type))
    return custom?.value;
  const about = aboutField(field);
  return credentials.flatMap(offers).find(([pattern, value]) => value && pattern.test(about))?.[1];
}

function madeUpValue(field: Field): string {
  if (field.value || field.type === 'hidden' || field.type === 'select') return field.value;
  if (field.min) return field.min;
  const sample = BY_TYPE.get(/mail/i.test(field.name) ? 'email' : field.type);
  return sample ?? 'glacis'.padEnd(field.minLength ?? 0, 'x');
}

function firstButton({ fields }: PageForm): Field | undefined {
  return fields.find(({ type }) => BUTTONS.includes(type));
}

/** The fields that a browser would send on a press of the first button. */
export function sentFields(form: PageForm): Field[] {
  const { fields } = form;
  const button = firstButton(form);
  return fields.filter((field) => {
    if (!field.name || ['reset', 'button', 'file'].includes(field.type)) return false;
    if (BUTTONS.includes(field.type)) return field === button;
    if (field.type === 'checkbox') return field.checked;
    if (field.type !== 'radio') return true;
    const group = fields.filter(({ name }) => name === field.name);
    return field === (group.find(({ checked }) => checked) ?? group[0]);
  });
}

export function passwordFields({ fields }: PageForm): Field[] {
  return fields.filter(({ type }) => type === 'password');
}

function buttonWords(form: PageForm): string {
  const { name = '', value = '', label = '' } = firstButton(form) ?? {};
  return `${name} ${value} ${label}`;
}

export function formWords(form: PageForm): string {
  const settled = sentFields(form).filter(({ type }) => /^(hidden|select|radio|checkbox)$/.test(type));
  // A long value is a token or a text, and its letters may spell anything.
  const pairs = settled.map(({ name, value }) => `${name} ${value.length > 24 ? '' : value}`);
  return [form.hint, buttonWords(form), ...pairs].join(' ');
}

/** One password, and nothing that speaks of a new one. */
export function isLoginForm(form: PageForm): boolean {
  const [password, ...others] = passwordFields(form);
  if (!password || others.length > 0 || /\bnew\b/.test(aboutField(password))) return false;
  return !/\b(register|sign ?up|create|change|update|save|delete)\b/.test(wordsOf(buttonWords(form)));
}

/** Also true for a form that sets a password, which would lock the scan out, and for a card's without a test card. */
export function isHarmfulForm(form: PageForm, credentials: readonly Credential[]): boolean {
  if (form.warns || firstButton(form)?.warns) return true;
  if (isHarmfulUrl(form.action) || soundsHarmful(formWords(form))) return true;
  if (form.method === 'POST' && movesMoney(form.action)) return true;
  if (passwordFields(form).length > 0 && !isLoginForm(form)) return true;
  const asksForCard = form.fields.some((field) => CARD_NUMBER.test(aboutField(field)));
  return asksForCard && !credentials.some(({ kind }) => kind === 'creditCard');
}

export function queryParameters(url: URL): Parameter[] {
  return [...new Map(url.searchParams)].map(([name, value]) => ({ name, value, in: 'query' }));
}

/** A login form gets made-up values only, so that no probe of it can lock a real account. */
export function formEndpoint(form: PageForm, foundOn: string, credentials: readonly Credential[]): Endpoint {
  const action = new URL(form.action);
  const given = isLoginForm(form) ? [] : credentials;
  const fields = sentFields(form).map((field): Parameter => ({
    name: field.name,
    value: givenValue(field, given) ?? madeUpValue(field),
    in: form.method === 'GET' ? 'query' : 'form',
    type: field.type,
  }));
  return {
    method: form.method,
    url: action.origin + action.pathname,
    parameters: [...(form.method === 'GET' ? [] : queryParameters(action)), ...fields],
    source: 'form',
    foundOn,
    ...(form.multipart && { multipart: true }),
  };
}

export interface Submission {
  url: string;
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
}

/** The request that a browser on `pageUrl` would send. */
export function submissionOf(form: PageForm, values: [string, string][], pageUrl: string): Submission {
  if (form.method === 'GET') {
    const search = new URLSearchParams(values).toString();
    return { url: Object.assign(new URL(form.action), { search }).href, method: 'GET', headers: {} };
  }
  const [type, body] = formBody(values, form.multipart);
  const headers = { 'content-type': type, origin: new URL(pageUrl).origin, referer: pageUrl };
  return { url: form.action, method: 'POST', headers, body };
}
