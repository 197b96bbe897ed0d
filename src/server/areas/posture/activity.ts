import { pathWithQuery } from '@/domain/portal-path';
import type { RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { during, FIXED, OPEN, rated, tag, ticketFigure, total, type Figure } from './figure';
import { shifted, today, type Span } from './period';
import { countScansByDay, type ScanCounts } from './scan-store';
import { countChanges, countReopened } from './ticket-store';

export interface ScanFigures {
  scans: Figure;
  failedScans: Figure;
}

export interface ScanDay extends ScanFigures {
  day: string;
  riskRating: RiskRating | null;
}

export interface Week extends ScanFigures {
  since: string;
  opened: Figure;
  openedCriticalOrHigh: Figure;
  fixed: Figure;
  verified: Figure;
  dismissed: Figure;
  reopened: Figure;
  becameOverdue: Figure;
}

function scanFigures(days: ScanCounts[], span: Span): ScanFigures {
  const filters = during('created', span);
  return {
    scans: { count: total(days, ({ count }) => count), path: pathWithQuery('/scan/list', filters) },
    failedScans: {
      count: total(days, ({ failed }) => failed),
      path: pathWithQuery('/scan/list', [tag('progress', 'error'), ...filters]),
    },
  };
}

export async function scanCalendar(context: Context, span: Span): Promise<ScanDay[]> {
  return (await countScansByDay(context, span)).map((counts) => ({
    day: counts.day,
    riskRating: counts.risk,
    ...scanFigures([counts], { start: counts.day, end: shifted(counts.day, 1) }),
  }));
}

/** Today and the six days before it. */
export async function thisWeek(context: Context): Promise<Week> {
  const since = shifted(today(), -6);
  const span = { start: since, end: shifted(today(), 1) };
  const [changes, { reopened }, days] = await Promise.all([
    countChanges(context, since),
    countReopened(context, span),
    countScansByDay(context, span),
  ]);
  const { opened = 0, urgent = 0, fixed = 0, verified = 0, dismissed = 0, becameOverdue = 0 } = changes ?? {};
  const [created, closed] = [tag('createdAfter', since), tag('closedAfter', since)];
  return {
    since,
    opened: ticketFigure(opened, created),
    openedCriticalOrHigh: ticketFigure(urgent, rated('CRITICAL'), rated('HIGH'), created),
    fixed: ticketFigure(fixed, FIXED, closed),
    verified: ticketFigure(verified, tag('status', 'FIXED_VERIFIED'), closed),
    dismissed: ticketFigure(dismissed, tag('status', 'EXCEPTION'), tag('status', 'FALSE_POSITIVE'), closed),
    reopened: ticketFigure(reopened, tag('reopenedAfter', since)),
    becameOverdue: ticketFigure(becameOverdue, OPEN, tag('slo', 'false'), tag('dueAfter', since)),
    ...scanFigures(days, span),
  };
}
