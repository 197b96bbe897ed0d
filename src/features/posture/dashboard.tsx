import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { formatDateTime } from '@/ui/time';
import { AttentionQuery } from './attention';
import { FixFirst, PendingApprovals, RiskiestAssets, StaleAssets } from './attention-cards';
import { formatSpan } from './formats';
import { KeyFigures } from './key-figures';
import type { Period } from './periods';
import { HistoryQuery, StandingQuery } from './posture';
import { RiskTable } from './risk-table';
import { ScanCalendar } from './scan-calendar';
import { ThisWeek } from './this-week';
import { Trends } from './trends';

const FRESHNESS = { keepPrevious: true, poll: 300_000 };

const useStyles = makeStyles({
  cards: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, max(440px, 40%)), 1fr))',
    gap: '16px',
    '@media print': { display: 'block', '& > section': { breakInside: 'avoid', marginBottom: '12px' } },
  },
});

export function Dashboard({ period: { from, to } }: { period: Period }): ReactNode {
  const styles = useStyles();
  const standing = useGraphql(StandingQuery, { from, to }, FRESHNESS);
  const history = useGraphql(HistoryQuery, { from, to }, FRESHNESS);
  const attention = useGraphql(AttentionQuery, {}, FRESHNESS);
  return (
    <Loaded query={standing}>
      {({ posture }) => (
        <Stack>
          <PendingApprovals count={attention.data?.decisions.pageInfo.count ?? 0} />
          <KeyFigures remediation={posture.remediation} />
          <div className={styles.cards}>
            <RiskTable ratings={posture.remediation.byRating} />
            <ThisWeek week={posture.thisWeek} />
            <Loaded query={history}>
              {(data) => <Trends history={data.posture} fixed={posture.remediation.all.fixed} />}
            </Loaded>
            <Loaded query={attention}>
              {(data) => (
                <>
                  <FixFirst {...data.tickets} />
                  <RiskiestAssets assets={data.posture.riskiestAssets} />
                  {history.data && <ScanCalendar history={history.data.posture} />}
                  <StaleAssets {...data.posture.staleAssets} />
                </>
              )}
            </Loaded>
          </div>
          <Muted>
            The period is {formatSpan(posture)}, in UTC. What is open, overdue or stale is as of{' '}
            {formatDateTime(new Date(standing.dataUpdatedAt || Date.now()))}.{' '}
            <Link to="/docs/remediation#posture" appearance="inline" className="screen-only">
              How the figures are worked out
            </Link>
          </Muted>
        </Stack>
      )}
    </Loaded>
  );
}
