import { counted } from '@/domain/wording';

export const NO_VALUE = '–';

const fullDay = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** Only a perfect score reads 100%, and only none reads 0%. */
export function formatShare(share: number | null): string {
  if (share === null) return NO_VALUE;
  const percent = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(Math.max(percent, 1), 99) : percent}%`;
}

export function formatDays(days: number | null): string {
  if (days === null) return NO_VALUE;
  return days < 1 ? '< 1 day' : counted(Math.round(days), 'day');
}

export function formatSpan({ from, to }: { from: string; to: string }): string {
  return fullDay.formatRange(new Date(from), new Date(to));
}
