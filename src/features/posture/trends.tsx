import type { ReactNode } from 'react';
import { ticketsPath } from '@/domain/ticket-links';
import { Muted } from '@/ui/detail-frame';
import { FigureLink } from './figure-link';
import { createdDuring } from './periods';
import type { Figure, History } from './posture';
import { OPEN_BY_RATING, OPENED_AND_FIXED } from './series';
import { TrendCard } from './trend-card';

export function Trends({ history, fixed }: { history: History; fixed: Figure }): ReactNode {
  const { openAtStart, points } = history.trend;
  const opened = points.reduce((sum, point) => sum + point.opened.count, 0);
  const openedPath = ticketsPath(createdDuring(history));
  return (
    <>
      <TrendCard title="Open tickets over time" history={history} series={OPEN_BY_RATING}>
        <Muted>
          From <FigureLink figure={openAtStart} /> at the start of the period to{' '}
          <FigureLink figure={points.at(-1)?.open ?? openAtStart} /> at its end.
        </Muted>
      </TrendCard>
      <TrendCard
        title={`Opened and fixed, by ${history.step.toLowerCase()}`}
        history={history}
        series={OPENED_AND_FIXED}
      >
        <Muted>
          <FigureLink figure={{ count: opened, path: openedPath }} /> opened and <FigureLink figure={fixed} />{' '}
          fixed in the period.
        </Muted>
      </TrendCard>
    </>
  );
}
