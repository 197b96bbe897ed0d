import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import type { Figure, TrendPoint } from './posture';

export interface Series {
  name: string;
  colour: string;
  figureOf: (point: TrendPoint) => Figure | undefined;
  /** Drawn below the axis. */
  downwards?: boolean;
}

export const OPEN_BY_RATING: readonly Series[] = TICKET_RATINGS.map((rating) => ({
  name: RISK_LOOKS[rating].label,
  colour: RISK_LOOKS[rating].fill,
  figureOf: ({ openByRating }) => openByRating.find(({ riskRating }) => riskRating === rating)?.open,
}));

export const OPENED_AND_FIXED: readonly Series[] = [
  { name: 'Opened', colour: '#3f8ae0', figureOf: ({ opened }) => opened },
  { name: 'Fixed', colour: '#46b36b', figureOf: ({ fixed }) => fixed, downwards: true },
];
