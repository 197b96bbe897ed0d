import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contextOfPage } from '@/domain/page-context';
import { groupOf } from '@/features/copilot/conversation-groups';

describe('the context of a page', () => {
  it.each([
    ['/remediation/tickets/CORP-12?tab=activity', { ticketKey: 'CORP-12' }],
    ['/remediation/tickets/new', {}],
    ['/scan/list?search=/scan/7', {}],
    ['/scan/ide/7?view=http', { scanId: 7 }],
    ['/scan/vuln/id/31', { vulnerabilityId: 31 }],
    ['/scan/7/vuln/id/31', { scanId: 7, vulnerabilityId: 31 }],
    [
      '/scan/7/vuln/weak-csp/risk/low/status/open',
      { scanId: 7, knowledgeBaseId: 'weak-csp', vulnerabilityRiskRating: 'low', ticketStatus: 'open' },
    ],
    ['/inventory/assets/ipv4/5', { assetId: 5 }],
    ['/inventory/assets/5/', { assetId: 5 }],
  ])('%s', (page, records) => expect(contextOfPage(page)).toEqual({ page, ...records }));

  it('holds only ids that the API takes', () => {
    const start = fc.constantFrom('/scan/', '/scan/1/vuln/id/', '/inventory/assets/');
    fc.assert(
      fc.property(start, fc.bigInt().map(String), fc.string(), (...parts) => {
        for (const value of Object.values(contextOfPage(parts.join(''))))
          if (typeof value === 'number') expect(value).toBe(value | 0);
      }),
      { seed: 3 },
    );
  });
});

it.each([
  ['2024-03-01T00:00', 'Today'],
  ['2024-02-29T23:59', 'Yesterday'],
  ['2024-02-28T23:59', 'Last week'],
  ['2024-02-22T23:59', 'Previous 30 days'],
  ['2024-01-30T23:59', 'Older'],
])('a conversation of %s is listed under %s', (time, group) => {
  expect(groupOf(time, new Date('2024-03-01T00:05'))).toBe(group);
});
