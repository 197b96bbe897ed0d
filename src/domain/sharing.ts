import { RISK_RATINGS, type RiskRating } from './risk';
import { TICKET_STATUSES, type TicketStatus } from './ticket';

export const SHARED_ACCESS_PATH = '/library/sharedaccess';

export const DEFAULT_LINK_DAYS = 30;
export const MAX_LINK_DAYS = 366;
export const MAX_LINK_LABEL_LENGTH = 100;

/** DELETED: its scan or finding is gone. SUSPENDED: its maker may no longer see them. */
export const LINK_STATES = ['ACTIVE', 'EXPIRED', 'REVOKED', 'DELETED', 'SUSPENDED'] as const;
export type LinkState = (typeof LINK_STATES)[number];

/** The part of a shared report that an address names. With nothing set, that is its first page. */
export interface ReportPart {
  findingId?: number;
  checkId?: string;
  risk?: RiskRating;
  status?: TicketStatus;
}

function partPath({ findingId, checkId, risk, status }: ReportPart): string {
  if (findingId !== undefined) return `/vuln/id/${findingId}`;
  return Object.entries({ vuln: checkId, risk: risk?.toLowerCase(), status: status?.toLowerCase() })
    .map(([name, value]) => (value ? `/${name}/${encodeURIComponent(value)}` : ''))
    .join('');
}

export function sharePath(scanId: number | null, token: string, part: ReportPart = {}): string {
  const inner = partPath(part);
  return `/scan${scanId === null ? '' : `/${scanId}`}/share${inner && `/access${inner}`}/${token}`;
}

export function publicPath(scanId: number, part: ReportPart = {}): string {
  return `/public/scan/${scanId}${partPath(part)}`;
}

const FINDING = /^\/vuln\/id\/([1-9]\d{0,8})$/;
// Each value may be left out, with or without its name.
const NARROWING =
  /^(?:\/vuln(?:\/(?!(?:risk|status)(?:\/|$))([^/]+))?)?(?:\/risk(?:\/(?!status(?:\/|$))(\w+))?)?(?:\/status(?:\/(\w+))?)?$/;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Reads a still encoded `/vuln/…/risk/…/status/…` or `/vuln/id/…`. Undefined when it is neither. */
function parseReportPart(path: string): ReportPart | undefined {
  const [, findingId] = FINDING.exec(path) ?? [];
  if (findingId) return { findingId: Number(findingId) };
  const match = NARROWING.exec(path);
  if (!match) return undefined;
  const [, checkId, riskName, statusName] = match;
  const risk = RISK_RATINGS.find((rating) => rating === riskName?.toUpperCase());
  const status = TICKET_STATUSES.find((known) => known === statusName?.toUpperCase());
  if ((riskName && !risk) || (statusName && !status)) return undefined;
  return { checkId: checkId && decoded(checkId), risk, status };
}

/** Reads what `publicPath` writes. A number in place of a check's id is a finding's. */
export function parsePublicPath(path: string): { scanId?: number; part: ReportPart } | undefined {
  const [, scanId, inner] = /^\/public\/scan(?:\/([1-9]\d{0,8}))?((?:\/[^/]+)*)\/?$/.exec(path) ?? [];
  const part =
    inner === undefined ? undefined : parseReportPart(inner.replace(/^\/vuln(?=\/\d+$)/, '/vuln/id'));
  return part && { scanId: scanId ? Number(scanId) : undefined, part };
}

/** Reads what `sharePath` writes. The token is the last segment. */
export function parseSharePath(
  path: string,
): { scanId?: number; token: string; part: ReportPart } | undefined {
  const [, scanId, inner = '', token] =
    /^\/scan(?:\/([1-9]\d{0,8}))?\/share(?:\/access((?:\/[^/]+)*))?\/([\w-]+)\/?$/.exec(path) ?? [];
  const part = parseReportPart(inner);
  return token && part ? { scanId: scanId ? Number(scanId) : undefined, token, part } : undefined;
}
