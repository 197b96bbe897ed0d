import { counted } from '@/domain/wording';
import type { Page } from '../../db/paging';
import type { RecordLink } from './tables';
import type { Answer } from './tool';

export const LIST_SIZE = 10;

/** Keeps text from users and targets from being read as Markdown. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~#!&]/g, '\\$&');
}

export function link({ label, path }: RecordLink): string {
  return `[${plain(label)}](${path})`;
}

/** A sentence with the count, then a line for each row. `noun` is singular; `which` follows it. */
export function listing<Row>(
  { rows, pageInfo: { count } }: Page<Row>,
  { noun, which = '' }: { noun: string; which?: string },
  line: (row: Row) => { record: RecordLink; detail: string },
): Answer {
  if (count === 0) return { text: `There are no ${noun}s${which}.` };
  const lines = rows.map(line);
  const heading = `There ${count === 1 ? 'is' : 'are'} ${counted(count, noun)}${which}${count > rows.length ? `. The first ${rows.length}` : ''}:`;
  return {
    text: [heading, '', ...lines.map(({ record, detail }) => `- ${link(record)}: ${plain(detail)}`)].join(
      '\n',
    ),
    records: lines.map(({ record }) => record),
  };
}
