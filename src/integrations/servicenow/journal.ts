// Comments and work notes are rows of a table of their own. A record's field shows them only as one formatted text.
import { shortened } from '@/domain/tracker-mapping';
import { plainText, type Block } from '../trackers/content';
import type { IssueComment } from '../trackers/tracker';
import { equals, oneOf } from './query';
import type { TableApi } from './table-api';
import { inertText } from './text';

export const JOURNAL = 'sys_journal_field';

const NOTE_LENGTH = 20_000;
const MARK = /\s*\((glacis-[\da-f]{32})\)\s*$/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** A journal entry has nowhere else to keep the mark. */
export const noteOf = (body: Block[], mark: string): string =>
  `${shortened(inertText(plainText(body)), NOTE_LENGTH)}\n\n(${mark})`;

function textOfHtml(html: string): string {
  return html
    .replace(/<(br|\/p|\/div|\/li)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}

export function readEntry(value: string): Pick<IssueComment, 'text' | 'mark'> {
  const tail = value.slice(-100);
  const [ending = '', mark] = MARK.exec(tail) ?? [];
  const parts = value.slice(0, value.length - ending.length).split(/\[\/?code\]/i);
  const text = parts.map((part, at) => (at % 2 === 1 ? textOfHtml(part) : part)).join('');
  return { text: text.trim(), mark };
}

/** Oldest first. */
export async function commentsOf(api: TableApi, id: string): Promise<IssueComment[]> {
  const terms = [equals('element_id', id), oneOf('element', ['comments', 'work_notes'])];
  const rows = await api.select(JOURNAL, ['value', 'sys_created_by', 'sys_created_on'], terms);
  return rows
    .sort((a, b) => (a.sys_created_on ?? '').localeCompare(b.sys_created_on ?? ''))
    .map((row) => ({
      id: row.sys_id ?? '',
      author: row.sys_created_by ?? '',
      ...readEntry(row.value ?? ''),
    }));
}
