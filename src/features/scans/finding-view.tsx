import { SearchRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { needsFix, type RiskRating } from '@/domain/risk';
import type { TicketStatus } from '@/domain/ticket';
import { counted } from '@/domain/wording';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { DetailFrame, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, Loaded } from '@/ui/states';
import { PagerIfNeeded } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { MarkdownView } from '@/ui/text/markdown-view';
import { FindingProperties, ProblemProperties } from './finding-properties';
import { FindingsQuery } from './findings';
import { Occurrence } from './occurrence';
import { problemPath, SCANS_CRUMB } from './paths';

const ScanTitleQuery = graphql(`
  query ScanTitle($scanId: Int) {
    scan(scanId: $scanId) {
      title
    }
  }
`);

interface FindingViewProps {
  scanId: number | undefined;
  /** One finding, or the occurrences of one problem. */
  findingId?: number;
  checkId?: string;
  risk?: RiskRating;
  status?: TicketStatus;
}

export function FindingView({ scanId, findingId, checkId, risk, status }: FindingViewProps): ReactNode {
  const view = useListView();
  const scan = useGraphql(ScanTitleQuery, { scanId }, { enabled: scanId !== undefined }).data?.scan;
  const query = useGraphql(
    FindingsQuery,
    {
      scanId,
      vulnerabilityId: findingId,
      knowledgeBaseId: checkId,
      riskRatings: risk && [risk],
      statuses: status && [status],
      page: view.page,
      numberElements: view.pageSize,
    },
    { keepPrevious: true },
  );
  const trail = [SCANS_CRUMB, ...(scan ? [{ label: scan.title, to: `/scan/${scanId}` }] : [])];
  const unfiltered = checkId !== undefined && (risk ?? status) && problemPath(scanId, checkId);

  return (
    <Loaded query={query}>
      {({ vulnerabilities: { pageInfo, vulnerabilities: findings } }) => {
        const [first] = findings;
        if (!first) {
          return (
            <>
              <PageHeader title="No such finding" trail={trail} />
              <EmptyState title="Nothing matches this address" icon={<SearchRegular />}>
                {unfiltered ? (
                  <Link to={unfiltered}>Look for this problem at any risk and status</Link>
                ) : (
                  'The scan did not see this finding, or it was deleted.'
                )}
              </EmptyState>
            </>
          );
        }
        const { detail } = first;
        const single = pageInfo.count === 1;
        const toFix = needsFix(first.riskRating);
        return (
          <>
            <PageHeader
              title={detail.title}
              trail={trail}
              description={detail.shortDescription}
              chips={
                <>
                  <RiskChip risk={first.riskRating} cvss={first.cvssScore} />
                  {status && <StatusChip status={status} />}
                </>
              }
            />
            <DetailFrame
              aside={
                <>
                  {single && <FindingProperties finding={first} />}
                  <ProblemProperties detail={detail} />
                </>
              }
            >
              {detail.description && (
                <Section title={toFix ? 'Why it matters' : 'What it means'}>
                  <MarkdownView text={detail.description} />
                </Section>
              )}
              {detail.recommendation && (
                <Section title={toFix ? 'How to fix it' : 'What to do'}>
                  <MarkdownView text={detail.recommendation} />
                </Section>
              )}
              <Section
                bare
                title={single ? 'Evidence' : `Evidence from ${counted(pageInfo.count, 'place')}`}
                controls={
                  findingId !== undefined && (
                    <Link to={problemPath(scanId, detail.id)}>All places with this problem</Link>
                  )
                }
              >
                {findings.map((finding) => (
                  <Occurrence key={finding.id} scanId={scanId} finding={finding} />
                ))}
                <PagerIfNeeded view={view} count={pageInfo.count} />
              </Section>
            </DetailFrame>
          </>
        );
      }}
    </Loaded>
  );
}
