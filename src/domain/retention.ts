export const RETENTION_DAYS = { min: 1, max: 3650 };

export function isRetentionDays(days: number): boolean {
  return Number.isInteger(days) && days >= RETENTION_DAYS.min && days <= RETENTION_DAYS.max;
}

/** `day` is a date as the reader writes it. */
export const appPruned = (day: string, scan = 'this scan'): string =>
  `Retention removed the app file of ${scan} on ${day}. Upload it in a new scan to explore or scan it again.`;

export const recordsPruned = (day: string, scan = 'this scan'): string =>
  `Retention removed the recorded traffic and run-time records of ${scan} on ${day}.`;
