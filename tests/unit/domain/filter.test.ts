import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ASSET_FILTER_FIELDS } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import {
  choicesOf,
  dateOf,
  parseFilter,
  parseFilters,
  resolveDay,
  validFilters,
  withFilter,
} from '@/domain/filter';
import { suggestionsFor } from '@/features/search/suggestions';

const fields = [
  { name: 'search', label: 'Text', type: 'string', excludable: true },
  { name: 'target', label: 'Target', type: 'string' },
  { name: 'me', label: 'Assigned to me', type: 'flag', excludable: true },
  { name: 'createdAfter', label: 'Created after', type: 'date' },
  { name: 'depth', label: 'Depth', type: 'number' },
  {
    name: 'status',
    label: 'Status',
    type: 'multi-select',
    excludable: true,
    options: [
      { value: 'FIXED_VERIFIED', label: 'Fixed & Verified' },
      { value: 'FIXED', label: 'Fixed' },
      { value: 'FALSE_POSITIVE', label: 'False positive' },
    ],
  },
  { name: 'slo', label: 'SLO', type: 'single-select', options: [{ value: 'true', label: 'Within-SLO' }] },
] as const;

describe('typed filters', () => {
  it.each([
    ['status:fixed', 'status', 'FIXED'],
    [' Status : false positive ', 'status', 'FALSE_POSITIVE'],
    ['!status:Fixed & Verified', '!status', 'FIXED_VERIFIED'],
    ['target:https://shop.test:8443', 'target', 'https://shop.test:8443'],
    ['createdafter:30d', 'createdAfter', '30d'],
    ['me', 'me', ''],
    ['!me', '!me', ''],
    ['search:status', 'search', 'status'],
    ['status', 'search', 'status'],
    ['https://shop.test', 'search', 'https://shop.test'],
    ['!staging', '!search', 'staging'],
  ])('reads %j', (typed, name, value) => {
    expect(parseFilter(typed, fields)).toEqual({ name, value });
  });

  it.each([
    ['status:gone', 'Status is one of: Fixed & Verified, Fixed, False positive.'],
    ['createdAfter:2024-02-30', 'Created after takes a date'],
    ['depth:deep', 'Depth takes a number.'],
    ['!target:x', 'Target cannot be excluded.'],
    ['target:', 'Type a value after "target:".'],
  ])('says what is wrong with %j', (typed, message) => {
    expect(() => parseFilter(typed, fields)).toThrow(message);
  });

  it.each([
    ['corp !api', ['search=corp', '!search=api']],
    ['type:domain owner:Web  team !tag:env:test', ['type=domain', 'owner=Web  team', '!tag=env:test']],
    ['Port:22 status:live', ['service.port=22', 'assets.status=live']],
    ['see https://shop.test:8443', ['search=see https://shop.test:8443']],
    ['search:shop type:domain', ['search=shop type:domain']],
    ["query:tag != 'a owner:b' AND id !=3", ["query=tag != 'a owner:b' AND id !=3"]],
  ])('reads the line %j', (typed, expected) => {
    const read = parseFilters(typed, ASSET_FILTER_FIELDS);
    expect(read.map(({ name, value }) => `${name}=${value}`)).toEqual(expected);
  });

  it('gives a refusal, or a filter that survives the URL', () => {
    const names = fc.constantFrom('', '!', 'status:', '!status:', 'target:', 'depth:', 'createdAfter:', 'me');
    fc.assert(
      fc.property(names, fc.string({ unit: 'binary' }), (name, rest) => {
        fc.pre((name + rest).trim() !== '');
        let filter;
        try {
          filter = parseFilter(name + rest, fields);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Refusal);
        }
        const query = new URLSearchParams(new URLSearchParams([[filter.name, filter.value]]).toString());
        expect(
          validFilters(
            [...query].map(([name, value]) => ({ name, value })),
            fields,
          ),
        ).toEqual([filter]);
      }),
    );
  });

  it('replaces what a new filter repeats or contradicts', () => {
    const typed = [
      'status:fixed',
      'status:false positive',
      '!status:fixed',
      'depth:1',
      'depth:2',
      'me',
      '!me',
    ];
    const filters = typed.reduce((all, text) => withFilter(all, parseFilter(text, fields), fields), []);
    expect(filters.map(({ name, value }) => `${name}:${value}`)).toEqual([
      'status:FALSE_POSITIVE',
      '!status:FIXED',
      'depth:2',
      '!me:',
    ]);
    expect(choicesOf(filters, '!status', ['fixed', 'open'])).toEqual(['fixed']);
  });
});

describe('dates', () => {
  const now = new Date('2024-03-31T23:30:00Z');

  it.each([
    ['2022-04-24', '2022-04-24'],
    ['30d', '2024-03-01'],
    ['1w', '2024-03-24'],
    ['1month', '2024-02-29'],
    ['2 Months', '2024-01-31'],
    ['1y', '2023-03-31'],
    ['5m', undefined],
    ['2023-02-29', undefined],
    ['2023-13-01', undefined],
  ])('reads %j as %j', (text, day) => {
    expect(resolveDay(text, now)).toBe(day);
  });

  it('are sent as midnight', () => {
    expect(dateOf([{ name: 'createdAfter', value: '1d' }], 'createdAfter', now)).toBe('2024-03-30T00:00:00Z');
    expect(dateOf([], 'createdAfter', now)).toBeUndefined();
  });
});

describe('suggestions', () => {
  const texts = (typed, used = []) => suggestionsFor(typed, fields, used).map(({ text }) => text);

  it('put the exact value first, and leave out what is in use', () => {
    expect(texts('status:fixed')).toEqual(['status:FIXED', 'status:FIXED_VERIFIED']);
    expect(texts('status:fixed', [{ name: 'status', value: 'FIXED' }])).toEqual(['status:FIXED_VERIFIED']);
    expect(texts('slo')).toEqual(['slo:']);
    expect(texts('slo', [{ name: 'slo', value: 'true' }])).toEqual([]);
  });

  it('offer exclusion only where a field has it', () => {
    expect(texts('!')).toEqual(['!me', '!status:']);
  });
});
