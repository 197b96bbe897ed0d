import type { IssueState, Target, TrackerField } from '@/domain/tracker';
import { shortened } from '@/domain/tracker-mapping';
import type { Block } from '../trackers/content';
import type { Issue, IssueChanges, IssueDraft, IssueRef, Lookup, Tracker } from '../trackers/tracker';
import { VendorFailure } from '../vendor/failure';
import type { Vendors } from '../vendor/types';
import {
  describeTable,
  TASK,
  taskTables,
  type Choice,
  type Table,
  type TableDescription,
} from './dictionary';
import { fieldsOf, recordOf, textOf } from './fields';
import { commentsOf, JOURNAL, noteOf } from './journal';
import { equals, isQueryValue, oneOf, type Row } from './query';
import { CODE_FIELDS, codeFor, stateFor, stateOf } from './states';
import { TableApi, type Account, type LabelledRow } from './table-api';
import { inertText } from './text';

/** By default an instance cancels a call to the Table API after this long. Until then it may still be at work. */
const TRANSACTION_SECONDS = 60;
const CLOSE_NOTES_LENGTH = 4000;
const VERSION_FIELDS = ['sys_mod_count', 'sys_updated_on'];
const NO_RECORD = '0'.repeat(32);

const versionOf = (row: Row): string => VERSION_FIELDS.map((field) => row[field]).join(' ');

function choiceIn(record: LabelledRow, field: string): Choice | undefined {
  const { value, display_value: label } = record[field] ?? {};
  return value ? { id: value, label: label || value } : undefined;
}

/** A table is described once for all the deliveries that share their connections. */
const descriptions = new WeakMap<Vendors, Map<string, Promise<TableDescription>>>();

export class ServiceNow implements Tracker {
  private readonly api: TableApi;

  constructor(
    private readonly vendors: Vendors,
    private readonly account: Account,
  ) {
    this.api = new TableApi(vendors, account);
  }

  tables(): Promise<Table[]> {
    return taskTables(this.api);
  }

  describe(table: string): Promise<TableDescription> {
    const known = descriptions.get(this.vendors) ?? new Map<string, Promise<TableDescription>>();
    const key = JSON.stringify([this.account.instanceUrl, this.account.username, table]);
    const description = known.get(key) ?? describeTable(this.api, table);
    descriptions.set(this.vendors, known.set(key, description));
    description.catch(() => known.delete(key));
    return description;
  }

  /** Fails unless the account may read the tables, and those in which the instance describes them. */
  async test(tables: string[]): Promise<void> {
    await this.describe(TASK);
    await this.api.page(JOURNAL, [], [equals('element_id', NO_RECORD)]);
    for (const table of tables) await this.api.page(table, [], [equals('sys_id', NO_RECORD)]);
  }

  async fields({ container }: Target): Promise<TrackerField[]> {
    return fieldsOf(this.api, await this.describe(container));
  }

  private refOf(table: string, { sys_id: id = '', number }: Row): IssueRef {
    return {
      id,
      key: number || id,
      url: `${this.account.instanceUrl}/${table}.do?sys_id=${encodeURIComponent(id)}`,
    };
  }

  /** ServiceNow would drop the value of a field that has gone, and report success. */
  private async checkedRecord(table: string, draft: IssueChanges): Promise<Row> {
    const columns = draft.fields.length > 0 ? (await this.describe(table)).columns : [];
    const gone = draft.fields.find(({ field }) => !columns.some(({ name }) => name === field.id));
    if (gone) throw new VendorFailure(`The ServiceNow table ${table} has no field named "${gone.field.id}".`);
    return recordOf(draft);
  }

  /** The mark's digits are the record's id too, so the database itself refuses a second record. */
  async create({ container: table }: Target, draft: IssueDraft, mark: string): Promise<IssueRef> {
    const marks = { sys_id: mark.slice(-32), correlation_id: mark, correlation_display: 'Glacis' };
    const record = { ...(await this.checkedRecord(table, draft)), ...marks };
    const row = await this.api.write(table, undefined, record, ['number']).catch(async (error: unknown) => {
      const earlier =
        error instanceof VendorFailure && error.status === 403 && (await this.marked(table, mark));
      if (!earlier) throw error;
      return earlier;
    });
    return this.refOf(table, row);
  }

  /** An access rule may have dropped either of the two marks. */
  private async marked(table: string, mark: string): Promise<Row | undefined> {
    const [byId] = await this.api.select(table, ['number'], [equals('sys_id', mark.slice(-32))]);
    return byId ?? (await this.api.select(table, ['number'], [equals('correlation_id', mark)]))[0];
  }

  async findCreated({ container: table }: Target, mark: string, sentTime: Date): Promise<Lookup> {
    const waitSeconds = Math.ceil(TRANSACTION_SECONDS - (Date.now() - sentTime.getTime()) / 1000);
    const row = await this.marked(table, mark);
    if (row) return { outcome: 'found', issue: this.refOf(table, row) };
    return waitSeconds > 0 ? { outcome: 'unsure', waitSeconds } : { outcome: 'absent' };
  }

  /** Takes a number or a `sys_id`. */
  async findByKey({ container: table }: Target, typed: string): Promise<IssueRef | undefined> {
    const key = typed.trim();
    if (!isQueryValue(key)) return undefined;
    const field = /^[\da-f]{32}$/.test(key) ? 'sys_id' : 'number';
    const [row] = await this.api.select(table, ['number'], [equals(field, key)]);
    return row && this.refOf(table, row);
  }

  async read({ container: table }: Target, id: string): Promise<Issue | undefined> {
    const fields = [
      'number',
      'short_description',
      'description',
      'state',
      'active',
      ...CODE_FIELDS,
      ...VERSION_FIELDS,
    ];
    const record = await this.api.get(table, id, fields);
    if (!record) return undefined;
    const row = Object.fromEntries(Object.entries(record).map(([field, one]) => [field, one?.value ?? '']));
    const status = choiceIn(record, 'state');
    if (!status)
      throw new VendorFailure(`ServiceNow does not show this account the state of ${row.number || id}.`);
    const code = CODE_FIELDS.map((field) => choiceIn(record, field)).find(Boolean);
    const state = stateOf(table, { state: status, code, active: row.active !== 'false' });
    return {
      ...this.refOf(table, row),
      state,
      status: code && state !== 'OPEN' ? `${status.label} (${code.label})` : status.label,
      version: versionOf(row),
      text: { title: row.short_description ?? '', body: row.description ?? '' },
      comments: await commentsOf(this.api, id),
    };
  }

  async versions({ container: table }: Target, ids: string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const { rows } = await this.api.search(table, VERSION_FIELDS, [oneOf('sys_id', ids)]);
    return new Map(rows.map((row) => [row.sys_id ?? '', versionOf(row)]));
  }

  async update({ container: table }: Target, id: string, changes: IssueChanges): Promise<void> {
    await this.api.write(table, id, await this.checkedRecord(table, changes));
  }

  readonly textOf = textOf;

  async transition(
    { container: table }: Target,
    id: string,
    wanted: IssueState,
    note: string,
  ): Promise<void> {
    const { columns } = await this.describe(table);
    const choicesOf = (field: string): Choice[] => columns.find(({ name }) => name === field)?.choices ?? [];
    const state = stateFor(wanted, choicesOf('state'));
    if (!state) {
      const meaning = wanted === 'OPEN' ? 'open' : 'closed';
      throw new VendorFailure(`No state of the ServiceNow table ${table} is known to mean ${meaning}.`);
    }
    const closing = wanted !== 'OPEN' && {
      ...Object.fromEntries(CODE_FIELDS.map((field) => [field, codeFor(wanted, choicesOf(field))?.id])),
      close_notes: shortened(inertText(note), CLOSE_NOTES_LENGTH) || 'Closed in Glacis.',
    };
    const stored = await this.api.write(table, id, { state: state.id, ...closing }, ['number', 'state']);
    // Access rules and business rules drop a change without an error.
    if (stored.state === state.id) return;
    const kept = choicesOf('state').find((choice) => choice.id === stored.state)?.label ?? 'it was';
    throw new VendorFailure(
      `ServiceNow left ${stored.number || id} as ${kept}: its rules do not let this account move it to ${state.label}.`,
    );
  }

  /** As a work note, which the record's caller is not shown. */
  async comment({ container: table }: Target, id: string, body: Block[], mark: string): Promise<void> {
    await this.api.write(table, id, { work_notes: noteOf(body, mark) });
  }
}
