export const TICKET_STATUSES = [
  'OPEN',
  'REOPEN',
  'FIXED',
  'FIXED_VERIFIED',
  'FALSE_POSITIVE',
  'EXCEPTION',
  'CLOSED',
] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export const STATUS_LABELS: Record<TicketStatus, string> = {
  OPEN: 'Open',
  REOPEN: 'Reopened',
  FIXED: 'Fixed',
  FIXED_VERIFIED: 'Fixed & Verified',
  FALSE_POSITIVE: 'False positive',
  EXCEPTION: 'Exception',
  CLOSED: 'Closed',
};

/** The statuses in which a ticket waits for someone's work. */
export const OPEN_STATUSES: readonly TicketStatus[] = ['OPEN', 'REOPEN'];

export type Dismissal = 'EXCEPTION' | 'FALSE_POSITIVE';

export function isDismissal(status: TicketStatus): status is Dismissal {
  return status === 'EXCEPTION' || status === 'FALSE_POSITIVE';
}

export const PRIORITIES = ['P0', 'P1', 'P2', 'P3'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const DEFAULT_EXCEPTION_DAYS = 180;

/** What a scan showed about the findings of a ticket that nobody has dismissed. */
export interface ScanVerdict {
  /** The scan saw at least one of them. */
  seen: boolean;
  /** There is at least one, and each has been proved gone. */
  allGone: boolean;
}

export function statusAfterScan(status: TicketStatus, { seen, allGone }: ScanVerdict): TicketStatus {
  if (seen) return OPEN_STATUSES.includes(status) ? status : 'REOPEN';
  const awaitsProof = OPEN_STATUSES.includes(status) || status === 'FIXED';
  return allGone && awaitsProof ? 'FIXED_VERIFIED' : status;
}

/** How the findings of a ticket stand, whatever led there. */
export interface FindingTally {
  /** Undismissed, and there at the last look. */
  present: number;
  /** Undismissed, and proved gone. */
  gone: number;
  excepted: number;
  falsePositive: number;
}

export function findingCount({ present, gone, excepted, falsePositive }: FindingTally): number {
  return present + gone + excepted + falsePositive;
}

/**
 * The status that fits a ticket whose findings were triaged, retested or regrouped. A person's claim
 * of Fixed or Closed stands, since no scan has spoken against it.
 */
export function statusOfFindings(status: TicketStatus, tally: FindingTally): TicketStatus {
  if (tally.present > 0) return status === 'FIXED_VERIFIED' || isDismissal(status) ? 'REOPEN' : status;
  if (status === 'CLOSED') return status;
  if (tally.gone > 0)
    return isDismissal(status) && tally.excepted + tally.falsePositive > 0 ? status : 'FIXED_VERIFIED';
  if (tally.excepted > 0) return 'EXCEPTION';
  return tally.falsePositive > 0 ? 'FALSE_POSITIVE' : status;
}

export function isOpen(status: TicketStatus): boolean {
  return OPEN_STATUSES.includes(status);
}

export function ticketPath(key: string): string {
  return `/remediation/tickets/${encodeURIComponent(key)}`;
}

/** The addresses that a comment mentions as `@name@example.com`, outside its code. */
export function mentionsIn(message: string): string[] {
  const prose = message.split(/`+/).filter((_, index) => index % 2 === 0);
  const mentions = prose.join(' ').matchAll(/(?<![\w.@])@([\w.%+'-]{1,64}@[\w.-]{0,252}[a-z\d])/gi);
  return [...new Set([...mentions].map(([, address = '']) => address.toLowerCase()))];
}

export const MAX_ATTACHMENT_BYTES = 100 * 1024 ** 2;

/** The `source` of findings that a person entered. No scan verifies them. */
export const MANUAL_SOURCE = 'manual';

/** What another tracker knew about a finding. Times are ISO 8601. */
export interface CarriedHistory {
  findingId: number;
  firstSeenTime?: string;
  notes?: { author?: string; time?: string; text: string }[];
  dismissal?: { kind: Dismissal; reason?: string; endTime?: string };
}
