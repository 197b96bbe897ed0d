import { ASSET_KINDS } from '@/domain/asset';
import { type FilterOption, FREE_TEXT } from '@/domain/filter';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { SCAN_PROFILES } from '@/domain/scan';
import { PRIORITIES, STATUS_LABELS, TICKET_STATUSES } from '@/domain/ticket';
import { TICKET_DATES } from '@/domain/ticket-filter';
import { TICKETS_PATH } from '@/domain/ticket-links';
import { platformLabel } from '@/ui/chips/platform-chip';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { noTagValues, type SearchArea, type SearchField } from '@/ui/search-area';
import { useColleagues } from './colleagues';
import { useTagNames, useTagValues } from './tag-options';

function usePeople(): FilterOption[] {
  return useColleagues().map(({ email, displayName }) => ({ value: email, label: displayName }));
}

function choice<Value extends string>(
  name: string,
  label: string,
  values: readonly Value[],
  labelOf: (value: Value) => string = String,
): SearchField {
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  return { name, label, type: 'multi-select', excludable: true, options };
}

function text(name: string, label: string, more?: Partial<SearchField>): SearchField {
  return { name, label, type: 'string', excludable: true, ...more };
}

function flag(name: string, label: string): SearchField {
  return { name, label, type: 'flag', excludable: true };
}

const TABS: Record<string, SearchField[]> = {
  'Priority & Status': [
    choice('priority', 'Priority', PRIORITIES),
    choice('status', 'Status', TICKET_STATUSES, (status) => STATUS_LABELS[status]),
    choice('risk', 'Risk', TICKET_RATINGS, (risk) => RISK_LOOKS[risk].label),
    {
      name: 'slo',
      label: 'SLO compliance',
      type: 'single-select',
      options: [
        { value: 'true', label: 'Within-SLO' },
        { value: 'false', label: 'Out-of-SLO' },
      ],
    },
    flag('reopened', 'Reopened at least once'),
    flag('live', 'Live in a released build'),
    flag('deadline', 'Has a deadline'),
  ],
  Users: [
    text('assignedTo', 'Assigned to', { useOptions: usePeople }),
    text('reportedBy', 'Reported by', { useOptions: usePeople }),
    flag('me', 'Assigned to me'),
    flag('byme', 'Reported by me'),
    flag('unassigned', 'Unassigned'),
  ],
  Dates: [
    ...TICKET_DATES.flatMap((date) =>
      ['After', 'Before'].map((side): SearchField => ({
        name: date + side,
        label: `${date.charAt(0).toUpperCase()}${date.slice(1)} ${side.toLowerCase()}`,
        type: 'date',
      })),
    ),
    { name: 'openAt', label: 'Was open at the start of', type: 'date' },
  ],
  Tag: [
    text('tag', 'Tag name', { useOptions: useTagNames }),
    text('value', 'Tag value', { useOptions: useTagValues, emptyHint: noTagValues }),
  ],
  Asset: [
    choice('type', 'Asset type', ASSET_KINDS, platformLabel),
    text('target', 'Target', { hint: 'Part of a name, or a regular expression' }),
    { name: 'asset', label: 'Asset ID', type: 'number' },
  ],
  Scan: [
    choice('scanType', 'Scan type', SCAN_PROFILES),
    { name: 'scan', label: 'Scan ID', type: 'number' },
    { name: 'check', label: 'Check', type: 'single-select', hint: 'Its id, such as debuggable-app' },
  ],
};

export const TICKET_SEARCH: SearchArea = {
  context: 'TicketsSimpleSearch',
  noun: 'tickets',
  path: TICKETS_PATH,
  within: '/remediation',
  permission: 'READ',
  fields: [
    text(FREE_TEXT, 'Key or title'),
    ...Object.entries(TABS).flatMap(([tab, fields]) => fields.map((field) => ({ ...field, tab }))),
  ],
};
