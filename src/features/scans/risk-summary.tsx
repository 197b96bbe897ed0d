import type { ReactNode } from 'react';
import { coverageTotals, isGap, isExpectedGap } from '@/domain/coverage-summary';
import { needsFix } from '@/domain/risk';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { useReportPaths } from './report-paths';
import { RiskBar, totalOf } from './risk-bar';
import type { Scan } from './scans';

interface RiskSummaryProps {
  scan: Pick<
    Scan,
    'id' | 'assetType' | 'answeredCount' | 'riskCounts' | 'dismissedCount' | 'coverageSummary'
  >;
  isImport: boolean;
  /** Whether the page gives this reason for a gap further down. */
  isSaidBelow?: (reason: string) => boolean;
  children?: ReactNode;
}

export function RiskSummary({ scan, isImport, isSaidBelow, children }: RiskSummaryProps): ReactNode {
  const paths = useReportPaths(scan.id);
  const problems = totalOf(scan.riskCounts.filter(({ riskRating }) => needsFix(riskRating)));
  const informative = totalOf(scan.riskCounts) - problems;
  const toFix = problems - scan.dismissedCount;
  const missed = scan.coverageSummary.filter((line) => isGap(line) && !isExpectedGap(line));
  const gaps = new Set(missed.map(({ checkId }) => checkId)).size;
  const reasons = [...new Set(missed.map(({ reason }) => reason))];
  const [onlyReason] = reasons.length === 1 ? reasons : [];
  const silent = scan.assetType === 'network' && scan.answeredCount === 0;
  const headline = [
    silent && 'No host answered',
    toFix > 0 ? `${counted(toFix, 'finding')} to fix` : !silent && 'Nothing to fix in what was examined',
    scan.dismissedCount > 0 && `${scan.dismissedCount} dismissed`,
    informative > 0 && `${informative} for information`,
  ];
  return (
    <Section title={headline.filter(Boolean).join(', ')}>
      {scan.riskCounts.length > 0 && (
        <>
          <RiskBar counts={scan.riskCounts} />
          <Row gap={6}>
            {scan.riskCounts.map(({ riskRating, count }) => (
              <Chip key={riskRating} tone={RISK_LOOKS[riskRating].tone}>
                {`${count.toLocaleString('en')} ${RISK_LOOKS[riskRating].label}`}
              </Chip>
            ))}
          </Row>
        </>
      )}
      {silent && (
        <Muted>
          The hosts may be off, or a firewall may drop the scan's connections. Silence proves no port closed.
        </Muted>
      )}
      {children}
      {!isImport && scan.coverageSummary.length > 0 && <Muted>{coverageTotals(scan.coverageSummary)}</Muted>}
      {gaps > 0 && (
        <Notice type="warning">
          {counted(gaps, 'check')} could not examine everything, so there may be more to find.{' '}
          {onlyReason && !isSaidBelow?.(onlyReason) && `${onlyReason} `}
          <Link appearance="inline" to={paths.coverage}>
            {reasons.length === 1 ? 'See which' : 'See why'}
          </Link>
        </Notice>
      )}
    </Section>
  );
}
