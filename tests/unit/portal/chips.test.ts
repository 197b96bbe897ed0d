import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { OwnershipChip } from '@/ui/chips/ownership-chip';
import { ProgressBadge } from '@/ui/chips/progress-badge';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';

it.each([
  ['Critical | 9.0', RiskChip, { risk: 'critical', cvss: 9 }],
  ['Info | 0.0', RiskChip, { risk: 'INFO', cvss: 0 }],
  ['Unspecified', RiskChip, { risk: null }],
  ['Fixed &amp; Verified', StatusChip, { status: 'fixed_verified' }],
  ['In progress', StatusChip, { status: 'in progress' }],
  ['Unknown', StatusChip, { status: 'constructor' }],
  ['3rd party service', OwnershipChip, { ownership: 'third_party_service' }],
  ['Queued', ProgressBadge, { progress: 'Not_Started' }],
  ['', ProgressBadge, { progress: 'paused' }],
])('a chip reads "%s"', (text, chip, props) => {
  expect(renderToStaticMarkup(createElement(chip, props)).replace(/<[^>]*>/g, '')).toBe(text);
});
