import type { ColumnType } from 'kysely';

/** A `jsonb` column: read as a value, written through `json`. */
export type Json<T> = ColumnType<T, string, string>;
export type OptionalJson<T> = ColumnType<T | null, string | null | undefined, string | null>;

/** PostgreSQL stores neither NUL nor half of a surrogate pair, and scanned targets send both. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

export function json(value: unknown): string {
  return JSON.stringify(value).replace(/\\(?:u0000|ud[89a-f][\da-f]{2}|\\)/g, (escape) =>
    escape === '\\\\' ? escape : '\uFFFD',
  );
}
