// A ticket's dates are days in UTC, so that colleagues in different zones read the same day.
const shown = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

export function formatDay(time: string): string {
  return shown.format(new Date(time));
}

export function startOfDay(day: string): string | null {
  return day ? `${day}T00:00:00Z` : null;
}

export function endOfDay(day: string): string | null {
  return day ? `${day}T23:59:59Z` : null;
}
