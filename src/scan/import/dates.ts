import { Refusal } from '@/domain/errors';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const ZONED = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;

function yearMonthDay(written: string): (number | undefined)[] {
  const numbers = (written.match(/\d+/g) ?? []).slice(0, 3).map(Number);
  const [first = 0, second = 0, third] = numbers;
  const month = MONTHS.findIndex((name) => written.toLowerCase().includes(name)) + 1;
  if (month > 0) return first > 31 ? [first, month, second] : [second, month, first];
  if (/^\d{8}$/.test(written))
    return [Math.floor(first / 10_000), Math.floor(first / 100) % 100, first % 100];
  if (first > 31) return numbers;
  if (first > 12 || first === second || /^\d+\.\d+\./.test(written)) return [third, second, first];
  return second > 12 ? [third, first, second] : [];
}

/** ISO 8601, from any spelling that has one meaning. A date with no zone is the start of that day in UTC. */
export function timeOf(cell: string, where: string): string | undefined {
  const written = cell.trim();
  if (!written) return undefined;
  if (ZONED.test(written) && Date.parse(written)) return new Date(written).toISOString();
  const [year = 0, month = 0, day = 0] = yearMonthDay(written);
  const date = new Date(Date.UTC(year < 70 ? 2000 + year : year, month - 1, day));
  if (
    date.getUTCMonth() !== month - 1 ||
    date.getUTCDate() !== day ||
    (year > 99 && (year < 1970 || year > 9999))
  )
    throw new Refusal(`${where}: "${written}" is not a date with one meaning. Write it as YYYY-MM-DD.`);
  return date.toISOString();
}
