// Times are in UTC, so that a template gives the same result on every scanner.
import { NoValue } from './values';

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?(?: UTC)?)?$/;
/** Where each field lies in `Mon, 02 Jan 2006 15:04:05 GMT2006-01-02`. */
const FIELDS: [spellings: string[], start: number, end: number][] = [
  [['%Y', '%y', '2006'], 12, 16],
  [['06'], 14, 16],
  [['%M', '01'], 34, 36],
  [['Jan'], 8, 11],
  [['%D', '%d', '02'], 5, 7],
  [['Mon'], 0, 3],
  [['%H', '%h', '15'], 17, 19],
  [['%m', '04'], 20, 22],
  [['%S', '%s', '05'], 23, 25],
];

/** The layout is one such as `%Y-%M-%D %H:%m`, or Go's `2006-01-02 15:04`. */
export function formatTime(layout: string, seconds: number): string {
  const date = new Date(seconds * 1000);
  if (!(date.getUTCFullYear() >= 0 && date.getUTCFullYear() <= 9999))
    throw new NoValue('a value is not a time');
  const spelled = date.toUTCString() + date.toISOString();
  return layout.replace(layout.includes('%') ? /%\w/g : /2006|0[124-6]|15|Jan|Mon|Z07:00/g, (field) => {
    const [, start, end] = FIELDS.find(([spellings]) => spellings.includes(field)) ?? [];
    return end ? spelled.slice(start, end) : field.replace('Z07:00', 'Z');
  });
}

export function parseTime(text: string): number {
  if (/^\d{1,12}$/.test(text)) return Number(text);
  const [, day, time = '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const milliseconds = day ? Date.parse(`${day}T${time}${zone}`) : NaN;
  if (Number.isNaN(milliseconds)) throw new NoValue('a value is not a time');
  return Math.floor(milliseconds / 1000);
}
