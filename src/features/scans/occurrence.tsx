import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { LibraryChip } from '@/ui/chips/library-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { ExploitedChip } from '@/ui/chips/threat-chips';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { EvidenceList } from '@/ui/evidence/evidence-list';
import { Link } from '@/ui/link';
import { FindingStatus } from './finding-columns';
import type { FullFinding } from './findings';
import { AssetLink, TicketLink } from './record-links';
import { useReportPaths } from './report-paths';

const useStyles = makeStyles({
  place: { flex: '1 1 240px', fontWeight: tokens.fontWeightSemibold, overflowWrap: 'anywhere' },
  message: { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
});

/** One finding with its proof. */
export function Occurrence({
  scanId,
  finding,
}: {
  scanId: number | undefined;
  finding: FullFinding;
}): ReactNode {
  const styles = useStyles();
  const paths = useReportPaths(scanId);
  return (
    <Section>
      <Row gap={10}>
        <Link to={paths.finding(finding.id)} appearance="plain" className={styles.place}>
          {finding.location || 'The whole app'}
        </Link>
        <LibraryChip library={finding.library} />
        {finding.target ? <Muted>{finding.target}</Muted> : <AssetLink asset={finding.asset} />}
        <TicketLink ticket={finding.ticket} />
        {finding.threats?.[0]?.isExploited && <ExploitedChip />}
        <RiskChip risk={finding.riskRating} />
        <FindingStatus finding={finding} />
      </Row>
      <div className={styles.message}>{finding.technicalDetail}</div>
      {finding.dismissalReason && <Muted>Dismissed: {finding.dismissalReason}</Muted>}
      <EvidenceList
        evidence={finding.evidence}
        source={
          finding.ideScanId
            ? { findingId: finding.id, place: finding.location, scanId: scanId ?? finding.ideScanId }
            : undefined
        }
      />
    </Section>
  );
}
