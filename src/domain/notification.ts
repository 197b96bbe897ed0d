/** Worst first. */
export const NOTIFICATION_LEVELS = ['error', 'warning', 'info'] as const;
export type NotificationLevel = (typeof NOTIFICATION_LEVELS)[number];
