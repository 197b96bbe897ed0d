const day = new Intl.DateTimeFormat('en', { month: 'short', day: '2-digit', year: 'numeric' });
const weekday = new Intl.DateTimeFormat('en', { weekday: 'long' });
const clock = new Intl.DateTimeFormat('en', { hour: '2-digit', minute: '2-digit' });

/** Such as "Apr 04, 2024 Thursday 09:05 am". */
export function formatNotificationDate(time: string): string {
  const date = new Date(time);
  return `${day.format(date)} ${weekday.format(date)} ${clock.format(date).toLowerCase()}`;
}
