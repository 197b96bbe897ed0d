/** Something that the server's operator should look into. */
export interface Alert {
  /** The part of Glacis, as one lower-case word such as `mail` or `billing`. */
  component: string;
  /** One sentence. Alerts that agree in it are counted as one, so keep ids and users' text out of it. */
  description: string;
  /** Logged in full. The alert keeps its class, code and call stack, but not its message, which may quote input. */
  error?: unknown;
  /** What differs between occurrences; the latest is kept. It never holds a secret or a request's body. */
  detail?: string;
  scanId?: number;
  /** For the log alone. */
  requestId?: string;
}

export const ALERT_STATUSES = ['UNACKNOWLEDGED', 'ACKNOWLEDGED', 'RESOLVED'] as const;
export type AlertStatus = (typeof ALERT_STATUSES)[number];

export const ALERT_STATUS_LABELS: Record<AlertStatus, string> = {
  UNACKNOWLEDGED: 'Unacknowledged',
  ACKNOWLEDGED: 'Acknowledged',
  RESOLVED: 'Resolved',
};

export const ALERTS_PATH = '/admin/alert';
