import { TICKET_RATINGS } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { during, FIXED, rated, tag, ticketFigure, total, type Figure } from './figure';
import type { Period, Span } from './period';
import { countLives, countPauses, type Passage } from './ticket-store';

export interface TrendPoint extends Span {
  opened: Figure;
  fixed: Figure;
  open: Figure;
  openByRating: { riskRating: RiskRating; open: Figure }[];
}

export interface Trend {
  openAtStart: Figure;
  points: TrendPoint[];
}

export async function trendOf(context: Context, period: Period): Promise<Trend> {
  const [lives, pauses] = await Promise.all([countLives(context, period), countPauses(context, period)]);

  function openAfter(step: number, day: string, riskRating: RiskRating | null): Figure {
    const lasting = ({ risk, from, to, count }: Passage): number | false =>
      (!riskRating || risk === riskRating) && from <= step && (to === null || to > step) && count;
    return ticketFigure(
      total(lives, lasting) - total(pauses, lasting),
      rated(riskRating),
      tag('openAt', day),
    );
  }

  const points = period.spans.map((span, index): TrendPoint => {
    const step = index + 1;
    return {
      ...span,
      opened: ticketFigure(
        total(lives, ({ from, count }) => from === step && count),
        during('created', span),
      ),
      fixed: ticketFigure(
        total(lives, ({ to, fixed }) => to === step && fixed),
        FIXED,
        during('closed', span),
      ),
      open: openAfter(step, span.end, null),
      openByRating: TICKET_RATINGS.map((riskRating) => ({
        riskRating,
        open: openAfter(step, span.end, riskRating),
      })),
    };
  });
  return { openAtStart: openAfter(0, period.start, null), points };
}
