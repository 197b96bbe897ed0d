import { SearchRegular } from '@fluentui/react-icons';
import type { ComponentProps, ReactNode } from 'react';
import { needsFix } from '@/domain/risk';
import type { ReportPart } from '@/domain/sharing';
import { counted } from '@/domain/wording';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { DetailFrame, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { PagerIfNeeded } from '@/ui/table/pager';
import { MarkdownView } from '@/ui/text/markdown-view';
import { FindingProperties, ProblemProperties, ThreatProperties } from './finding-properties';
import type { FullFinding } from './findings';
import { Occurrence } from './occurrence';
import { useReportPaths } from './report-paths';

interface FindingReportProps {
  scanId: number | undefined;
  /** What was asked for. */
  part: ReportPart;
  page: { pageInfo: { count: number }; vulnerabilities: FullFinding[] };
  view: ListView;
  trail: ComponentProps<typeof PageHeader>['trail'];
  /** No other finding can be reached from here. */
  alone?: boolean;
  /** For the header, when there is just one finding. */
  controlsOf?: (findingId: number) => ReactNode;
  aside?: ReactNode;
}

/** One finding, or the occurrences of one problem, with advice and evidence. */
export function FindingReport(props: FindingReportProps): ReactNode {
  const { scanId, part, view, trail, alone, controlsOf, aside } = props;
  const { findingId, checkId, risk, status } = part;
  const { pageInfo, vulnerabilities: findings } = props.page;
  const paths = useReportPaths(scanId);
  const unfiltered = checkId !== undefined && (risk ?? status) && paths.problem(checkId);
  const [first] = findings;
  if (!first) {
    return (
      <>
        <PageHeader title="No such finding" trail={trail} />
        <EmptyState title="Nothing matches this address" icon={<SearchRegular />}>
          {unfiltered ? (
            <Link to={unfiltered}>Look for this problem at any risk and status</Link>
          ) : alone ? (
            'This link opens another finding.'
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
      >
        {single && controlsOf?.(first.id)}
      </PageHeader>
      <DetailFrame
        aside={
          <>
            {single && <FindingProperties finding={first} />}
            {single && <ThreatProperties finding={first} />}
            <ProblemProperties detail={detail} />
            {aside}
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
            findingId !== undefined &&
            !alone && <Link to={paths.problem(detail.id)}>All places with this problem</Link>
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
}
