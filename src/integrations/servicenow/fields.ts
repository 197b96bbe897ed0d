// Which columns a route may fill, and how a value is written to each.
import type { FieldKind, TrackerField } from '@/domain/tracker';
import { shortened } from '@/domain/tracker-mapping';
import { plainText } from '../trackers/content';
import type { FieldValue, IssueChanges, IssueText } from '../trackers/tracker';
import { VendorFailure } from '../vendor/failure';
import { byLabel, type Choice, type Column, type TableDescription } from './dictionary';
import { checkedName, equals, type Row } from './query';
import { CODE_FIELDS } from './states';
import type { TableApi } from './table-api';
import { inertHtml, inertText } from './text';

const TITLE_LENGTH = 160;
const DESCRIPTION_LENGTH = 4000;
const GROUPS = 'sys_user_group';

/** Scripts, conditions and journals are left out: the first two would be run, and the last grows at each update. */
const KINDS: Partial<Record<string, FieldKind>> = {
  string: 'TEXT',
  string_full_utf8: 'TEXT',
  choice: 'TEXT',
  url: 'TEXT',
  email: 'TEXT',
  reference: 'TEXT',
  html: 'LONG_TEXT',
  translated_html: 'LONG_TEXT',
  integer: 'NUMBER',
  decimal: 'NUMBER',
  float: 'NUMBER',
  boolean: 'CHOICE',
  glide_date: 'DATE',
  glide_date_time: 'DATE',
  due_date: 'DATE',
};

const YES_OR_NO: Choice[] = [
  { id: 'true', label: 'Yes' },
  { id: 'false', label: 'No' },
];

/** Glacis or ServiceNow fills these. */
const TAKEN = new Set([
  ...['short_description', 'description', 'number', 'correlation_id', 'correlation_display'],
  ...['state', 'incident_state', 'active', 'close_notes', ...CODE_FIELDS],
]);

function isOffered({ name, type, writable }: Column, lineage: string[]): boolean {
  // An incident's priority is worked out from its impact and urgency, over whatever was sent.
  if (name === 'priority' && lineage.includes('incident')) return false;
  return writable && type in KINDS && !TAKEN.has(name) && !name.startsWith('sys_');
}

/** If the account may not list them, a group is typed like any other reference. */
async function activeGroups(api: TableApi): Promise<Choice[]> {
  const rows = await api
    .select(GROUPS, ['name'], [equals('active', 'true')])
    .catch((error: unknown): Row[] => {
      if (error instanceof VendorFailure && !error.retry) return [];
      throw error;
    });
  return rows.map(({ sys_id: id = '', name = id }) => ({ id, label: name })).sort(byLabel);
}

export async function fieldsOf(
  api: TableApi,
  { columns, lineage }: TableDescription,
): Promise<TrackerField[]> {
  const offered = columns.filter((column) => isOffered(column, lineage));
  const groups = offered.some(({ reference }) => reference === GROUPS) ? await activeGroups(api) : [];
  return offered.map(({ name, label, type, length, required, reference, choices }) => {
    const options = type === 'boolean' ? YES_OR_NO : reference === GROUPS ? groups : choices;
    const kind = options.length > 0 ? 'CHOICE' : (KINDS[type] ?? 'TEXT');
    return { id: name, name: label, kind, required, options, format: `${type} ${length}` };
  });
}

function written({ field, values }: FieldValue): string {
  const [type = '', length] = field.format?.split(' ') ?? [];
  const text = values.join(', ');
  if (type.endsWith('html')) return inertHtml(text);
  if (field.kind === 'DATE' && type !== 'glide_date') return inertText(`${text} 23:59:59`);
  // A reference takes the name of a record too, which may be longer than the id that is stored.
  const isCut = field.kind === 'TEXT' && type !== 'reference' && length;
  return isCut ? shortened(inertText(text), Number(length)) : inertText(text);
}

export function textOf({ title, body }: IssueChanges): Partial<IssueText> {
  return {
    title: title && shortened(inertText(title), TITLE_LENGTH),
    body: body && shortened(inertText(plainText(body)), DESCRIPTION_LENGTH),
  };
}

export function recordOf(changes: IssueChanges): Row {
  const { title, body } = textOf(changes);
  const mapped = changes.fields.map((value) => [checkedName('field', value.field.id), written(value)]);
  return { ...Object.fromEntries(mapped), short_description: title, description: body };
}
