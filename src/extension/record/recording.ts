// From what was heard to a rule's steps. Typed secrets are kept apart, and the steps only refer to them.
import type { NamedValue } from '@/domain/credential';
import { FIELD_PREFIX } from '@/domain/ui-references';
import type { UiStep } from '@/domain/ui-step';
import { maskUrl } from '@/facts/web-masking';
import type { Heard } from './events';

/** One thing that the user did. */
export type Deed = Exclude<Heard, { type: 'arrive' }> | { type: 'open' | 'back'; url: string };
type Fill = Extract<Deed, { type: 'fill' }>;

export interface Recorded {
  /** One for each deed. */
  steps: UiStep[];
  account?: { login: string; password: string };
  fields: NamedValue[];
  asksForCode: boolean;
  /** Those into which a credential was typed. */
  hosts: string[];
}

/** Keystrokes in one field become one deed. `isExpected` says that a click or a key may have led to another page. */
export function withHeard(deeds: Deed[], heard: Heard, isExpected: boolean): Deed[] {
  if (heard.type === 'arrive') {
    if (heard.by === 'back') return [...deeds, { type: 'back', url: heard.url }];
    return heard.by === 'address' && !isExpected ? [...deeds, { type: 'open', url: heard.url }] : deeds;
  }
  if (heard.type !== 'fill' && heard.type !== 'select') return [...deeds, heard];
  const start = deeds.findLastIndex(({ type }) => type !== 'fill' && type !== 'select') + 1;
  const isCode = (deed: Deed): boolean => deed.type === 'fill' && deed.kind === 'code';
  const at = deeds.findIndex(
    (deed, index) => index >= start && 'selector' in deed && deed.selector === heard.selector,
  );
  // A code in six boxes is one code.
  if (isCode(heard)) return deeds.slice(start).some(isCode) ? deeds : [...deeds, heard];
  if (at < 0) return heard.value ? [...deeds, heard] : deeds;
  return heard.value ? deeds.with(at, heard) : deeds.toSpliced(at, 1);
}

/** A query or a fragment may hold a token, or what a form sent. */
function withoutSecrets(address: string, secrets: string[]): string {
  const { origin, pathname, search, searchParams, hash } = new URL(address);
  const plain = origin + pathname + search;
  const isSafe =
    maskUrl(plain) === plain && ![...searchParams.values()].some((value) => secrets.includes(value));
  return origin + pathname + (isSafe ? search : '') + (/^#!?\/[\w/-]*$/.test(hash) ? hash : '');
}

export function recordedOf(deeds: Deed[]): Recorded {
  const fills = deeds.filter((deed) => deed.type === 'fill');
  const firstPassword = fills.find(({ kind }) => kind === 'password');
  const name =
    firstPassword && fills.slice(0, fills.indexOf(firstPassword)).findLast(({ kind }) => kind === 'text');
  /** After a typing mistake, the last try counts. */
  const lastLike = (fill: Fill): Fill =>
    fills.findLast(
      ({ selector, url }) => selector === fill.selector && new URL(url).host === new URL(fill.url).host,
    ) ?? fill;
  const account = firstPassword &&
    name && { login: lastLike(name).value, password: lastLike(firstPassword).value };
  const secrets = fills
    .filter(({ kind }) => kind === 'password' || kind === 'secret')
    .map(({ value }) => value);
  const fields: NamedValue[] = [];

  function referenceOf(fill: Fill): string | undefined {
    if (fill.kind === 'code') return 'totp';
    const { value } = fill.kind === 'text' ? fill : lastLike(fill);
    if (name && fill.kind === 'text' && lastLike(fill) === lastLike(name)) return 'login';
    if (fill.kind === 'text' && !secrets.includes(value)) return undefined;
    if (value === account?.password) return 'password';
    const base = fill.name.replace(/[^\w-]+/g, '_').slice(0, 40) || 'secret';
    const known = fields.find((field) => field.value === value);
    const field = known ?? {
      name: fields.some((one) => one.name === base) ? `${base}_${fields.length + 1}` : base,
      value,
    };
    if (!known) fields.push(field);
    return FIELD_PREFIX + field.name;
  }

  const hosts = new Set<string>();
  const steps = deeds.map((deed): UiStep => {
    switch (deed.type) {
      case 'open':
        return { action: 'open', url: withoutSecrets(deed.url, secrets) };
      case 'back':
        return { action: 'press', key: 'Back' };
      case 'click':
        return { action: 'click', selector: deed.selector };
      case 'press':
        return { action: 'press', key: deed.key, selector: deed.selector };
      case 'select':
        return { action: 'select', selector: deed.selector, value: deed.value };
      case 'fill': {
        const reference = referenceOf(deed);
        if (reference) hosts.add(new URL(deed.url).hostname);
        return {
          action: 'fill',
          selector: deed.selector,
          value: reference ? `{{${reference}}}` : deed.value,
        };
      }
    }
  });
  return {
    steps,
    account,
    fields,
    asksForCode: fills.some(({ kind }) => kind === 'code'),
    hosts: [...hosts],
  };
}
