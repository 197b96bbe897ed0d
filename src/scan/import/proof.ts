import { isUtf8 } from 'node:buffer';
import type { Evidence } from '@/domain/evidence';

export function excerpt(path: string, text: string, firstLine?: number): Evidence | undefined {
  if (text.trim() === '') return undefined;
  return { kind: 'excerpt', path, language: 'text', text, ...(firstLine ? { firstLine } : {}) };
}

export function rowsOf(caption: string, columns: string[], rows: string[][]): Evidence | undefined {
  return rows.length > 0 ? { kind: 'table', caption, columns, rows } : undefined;
}

/** The fields that have a value. */
export function details(caption: string, fields: Record<string, string | undefined>): Evidence | undefined {
  const rows = Object.entries(fields).filter((row): row is [string, string] => Boolean(row[1]?.trim()));
  return rowsOf(caption, ['Field', 'Value'], rows);
}

/** No byte is lost: what is not UTF-8 shows as one character a byte, and what holds NUL also as Base64. */
export function bytesExcerpts(path: string, bytes: Buffer): (Evidence | undefined)[] {
  return [
    isUtf8(bytes) ? excerpt(path, bytes.toString()) : excerpt(`${path} (Latin-1)`, bytes.toString('latin1')),
    bytes.includes(0) ? excerpt(`${path} (Base64)`, bytes.toString('base64')) : undefined,
  ];
}
