import { TICKET_RATINGS } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { during, FIXED, OPEN, rated, tag, ticketFigure, total, type Figure } from './figure';
import { shifted, today, type Span } from './period';
import { countExceptions, countFixes, countOpen, countReopened } from './ticket-store';

export const DUE_SOON_DAYS = 7;

/** How the tickets of one rating, or all of them, stand now and were fixed in the period. */
export interface RatingFigures {
  riskRating: RiskRating | null;
  open: Figure;
  openWithinSlo: Figure;
  overdue: Figure;
  dueSoon: Figure;
  unassigned: Figure;
  fixed: Figure;
  fixedOnTime: Figure;
  fixedLate: Figure;
  sloCompliance: number | null;
  medianDaysToFix: number | null;
  meanDaysToFix: number | null;
}

export interface Remediation {
  all: RatingFigures;
  byRating: RatingFigures[];
  exceptions: Figure;
  reopened: Figure;
  reopenRate: number | null;
}

const share = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

const IN_TIME = [tag('deadline'), tag('slo', 'true')];
const LATE = tag('slo', 'false');

export async function remediationIn(context: Context, span: Span): Promise<Remediation> {
  const soon = shifted(today(), DUE_SOON_DAYS + 1);
  const [openCounts, fixCounts, { reopened, refixed }, exceptions] = await Promise.all([
    countOpen(context, soon),
    countFixes(context, span),
    countReopened(context, span),
    countExceptions(context),
  ]);

  function figuresOf(riskRating: RiskRating | null): RatingFigures {
    const rows = openCounts.filter(({ risk }) => !riskRating || risk === riskRating);
    const fixes = fixCounts.find(({ risk, whole }) => (riskRating ? risk === riskRating : whole));
    const { fixed = 0, late = 0, withDeadline = 0, medianDays = null, meanDays = null } = fixes ?? {};
    const open = [...OPEN, ...rated(riskRating)];
    const done = [...FIXED, ...rated(riskRating), ...during('closed', span)];
    const [running, overdue] = [total(rows, (row) => row.withDeadline), total(rows, (row) => row.overdue)];
    return {
      riskRating,
      open: ticketFigure(
        total(rows, (row) => row.open),
        open,
      ),
      openWithinSlo: ticketFigure(running - overdue, open, IN_TIME),
      overdue: ticketFigure(overdue, open, LATE),
      dueSoon: ticketFigure(
        total(rows, (row) => row.dueSoon),
        open,
        tag('slo', 'true'),
        tag('dueBefore', soon),
      ),
      unassigned: ticketFigure(
        total(rows, (row) => row.unassigned),
        open,
        tag('unassigned'),
      ),
      fixed: ticketFigure(fixed, done),
      fixedOnTime: ticketFigure(withDeadline - late, done, IN_TIME),
      fixedLate: ticketFigure(late, done, LATE),
      sloCompliance: share(running - overdue + withDeadline - late, running + withDeadline),
      medianDaysToFix: medianDays,
      meanDaysToFix: meanDays,
    };
  }

  const all = figuresOf(null);
  return {
    all,
    byRating: TICKET_RATINGS.map(figuresOf),
    exceptions: ticketFigure(exceptions, tag('status', 'EXCEPTION')),
    reopened: ticketFigure(reopened, during('reopened', span)),
    reopenRate: share(reopened, all.fixed.count + reopened - refixed),
  };
}
