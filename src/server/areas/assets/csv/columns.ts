export const CSV_COLUMNS = [
  'type',
  'asset',
  'owner',
  'ownership',
  'location',
  'tags',
  'note',
  'color',
  'confidentiality',
  'integrity',
  'availability',
] as const;

/** An export has these only when one of its assets needs them. */
export const RARE_COLUMNS = ['zone', 'attributes'] as const;

export const ALL_COLUMNS = [...CSV_COLUMNS, ...RARE_COLUMNS];
export type Column = (typeof ALL_COLUMNS)[number];

export const COLUMN_ALIASES: Partial<Record<Column, string[]>> = {
  type: ['asset type'],
  asset: ['assets', 'asset name'],
  ownership: ['ownership type'],
  tags: ['tag'],
  note: ['notes'],
  color: ['colour', 'custom color'],
  confidentiality: ['confidentiality requirement'],
  integrity: ['integrity requirement'],
  availability: ['availability requirement'],
};
