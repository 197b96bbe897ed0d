import { nameOf } from '../asset';
import { parseAsset, parseAssetType } from '../asset-input';
import { Refusal } from '../errors';
import { resolveDay } from '../filter';
import { fold } from '../fold';
import { OWNERSHIP_TYPES, parseOwnership } from '../ownership';
import { DAY_MS } from '../time-zone';
import { hostPattern } from './host-pattern';
import { QUERY_FIELDS, QUERY_LIMITS, type AssetQuery, type Condition, type FieldName } from './query';

const MAX_INTEGER = 2 ** 31 - 1;

/** A pasted URL or an address in another spelling finds its asset too. */
export function spellingsOf(text: string): string[] {
  try {
    return [...new Set([fold(text), fold(nameOf(parseAsset(text)))])];
  } catch {
    return [fold(text)];
  }
}

function choice(field: FieldName, text: string): string {
  if (field === 'type') return fold(text) === 'subdomain' ? 'subdomain' : parseAssetType(text);
  const ownership = parseOwnership(text);
  if (!ownership) throw new Refusal(`ownership is one of: ${OWNERSHIP_TYPES.join(', ').toLowerCase()}.`);
  return ownership;
}

function onDay(field: FieldName, operator: Condition['operator'], text: string, now: Date): AssetQuery {
  const day = resolveDay(text.trim(), now);
  if (!day) throw new Refusal(`${field} takes a date such as '2024-04-24', or a time ago such as '30d'.`);
  const start = new Date(day).toISOString();
  if (operator === '<') return { field, operator, value: start };
  const since: Condition = { field, operator: '>=', value: start };
  if (operator === '>') return since;
  return {
    all: [since, { field, operator: '<', value: new Date(Date.parse(day) + DAY_MS).toISOString() }],
  };
}

/** A test of one field, with its value checked and in canonical form. */
export function condition(
  field: FieldName,
  operator: Condition['operator'],
  value: Condition['value'],
  now: Date,
): AssetQuery {
  const text = String(value);
  if (operator === '~=') {
    if (text.length > QUERY_LIMITS.patternLength)
      throw new Refusal(`A regular expression may be at most ${QUERY_LIMITS.patternLength} characters long.`);
    return { field, operator, value: text };
  }
  switch (QUERY_FIELDS[field].type) {
    case 'number':
      if (!/^-?\d+$/.test(text.trim()) || Math.abs(Number(text)) > MAX_INTEGER)
        throw new Refusal(`${field} takes a whole number, up to ${MAX_INTEGER}.`);
      return { field, operator, value: Number(text) };
    case 'boolean':
      if (!/^(true|false)$/i.test(text)) throw new Refusal(`${field} is true or false.`);
      return { field, operator, value: fold(text) === 'true' };
    case 'date':
      return onDay(field, operator, text, now);
    case 'choice':
      return { field, operator, value: choice(field, text) };
    default: {
      if (operator === '=' && text === '' && (field === 'owner' || field === 'location'))
        return { not: { field, operator: 'contains', value: '' } };
      const names = field === 'asset' || field === 'host' || (field === 'search' && /[:/]/.test(text));
      const how = field === 'search' ? 'contains' : operator;
      const tests: Condition[] = (names ? spellingsOf(text) : [fold(text)]).map((one) => ({
        field,
        operator: how,
        value: one,
      }));
      const pattern = (names || field === 'search') && hostPattern(fold(text));
      if (pattern) tests.push({ field: 'host', operator: '~=', value: pattern });
      return tests.length === 1 && tests[0] ? tests[0] : { any: tests };
    }
  }
}

/** Asks a field's test of the asset: of any one of its records, where the field belongs to records. */
export function ofAsset(field: FieldName, test: AssetQuery): AssetQuery {
  const { source } = QUERY_FIELDS[field];
  return source ? { some: source, meets: test } : test;
}
