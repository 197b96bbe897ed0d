const GROUPS = [
  ['Today', 0],
  ['Yesterday', 1],
  ['Last week', 7],
  ['Previous 30 days', 30],
] as const;

/** The heading for a conversation last used at this time, by calendar days in the user's own zone. */
export function groupOf(time: string, now: Date): string {
  const startOfDay = (daysAgo: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return GROUPS.find(([, daysAgo]) => new Date(time) >= startOfDay(daysAgo))?.[0] ?? 'Older';
}
