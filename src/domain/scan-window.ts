export const WEEKDAYS = ['MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT', 'SUN'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** It opens on each of its days. An end that is not after the start is on the next day. */
export interface ScanWindow {
  days: Weekday[];
  /** `HH:MM`, on the clock of the asset's time zone. */
  start: string;
  end: string;
}
