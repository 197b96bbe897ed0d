import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useMe } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { formatDateTime, formatRelative } from '@/ui/time';

const CoverageQuery = graphql(`
  query ThreatCoverage {
    threatCoverage {
      gaps
      feeds {
        label
        state
        count
        dataTime
        problems
      }
    }
  }
`);

const TONES = { FRESH: 'green', STALE: 'yellow', MISSING: 'grey' } as const;

export function useCoverage(): UseQueryResult<ResultOf<typeof CoverageQuery>> {
  return useGraphql(CoverageQuery, {}, { poll: 60_000 });
}

export function FeedAges(): ReactNode {
  const feeds = useCoverage().data?.threatCoverage.feeds;
  if (!feeds) return null;
  return (
    <section aria-label="Feeds">
      <Row gap={6}>
        <Muted>Feeds</Muted>
        {feeds.map(({ label, state, count, dataTime, problems: [problem] }) => (
          <Chip
            key={label}
            tone={problem ? 'yellow' : TONES[state]}
            title={
              problem ??
              (dataTime ? `${counted(count, 'record')}, as of ${formatDateTime(dataTime)}` : undefined)
            }
          >
            {label}: {dataTime ? formatRelative(dataTime) : 'missing'}
            {problem && ', last fetch failed'}
          </Chip>
        ))}
      </Row>
    </section>
  );
}

export function FeedGaps(): ReactNode {
  const gaps = useCoverage().data?.threatCoverage.gaps ?? [];
  const isStaff = useMe()?.isStaff;
  if (gaps.length === 0) return null;
  return (
    <Notice type="warning">
      <strong>This list may be incomplete.</strong>{' '}
      <Link to={isStaff ? '/admin/vulndb' : '/docs/threats#feeds'} appearance="inline">
        {isStaff ? 'Manage the feeds' : "The server's staff manage the feeds"}
      </Link>
      <details open={gaps.length === 1}>
        <summary style={{ cursor: 'pointer' }}>What is missing</summary>
        {gaps.map((gap) => (
          <div key={gap}>{gap}</div>
        ))}
      </details>
    </Notice>
  );
}
