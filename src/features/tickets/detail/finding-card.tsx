import { makeStyles, tokens } from '@fluentui/react-components';
import { ChevronDownRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { CONFIDENCE_LABELS, isImported, sourceLabel, toolLabel } from '@/domain/scan-words';
import { Chip } from '@/ui/chips/chip';
import { LibraryChip } from '@/ui/chips/library-chip';
import { RISK_LOOKS, RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { ExploitedChip } from '@/ui/chips/threat-chips';
import { Properties, Stack } from '@/ui/detail-frame';
import { EvidenceList } from '@/ui/evidence/evidence-list';
import { RichText } from '@/ui/text/rich-text';
import { threatValues } from '@/ui/threat-facts';
import { formatDate } from '@/ui/time';
import { formatDay } from '../days';
import { FindingActions } from './finding-actions';
import type { Finding } from './finding-queries';

const useStyles = makeStyles({
  card: { border: `1px solid ${tokens.colorNeutralStroke2}`, borderRadius: tokens.borderRadiusLarge },
  head: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '8px',
    width: '100%',
    padding: '8px 12px',
    border: 'none',
    font: 'inherit',
    color: 'inherit',
    textAlign: 'start',
    backgroundColor: 'transparent',
    cursor: 'pointer',
  },
  place: { flex: '1 1 160px', fontWeight: tokens.fontWeightMedium, overflowWrap: 'anywhere' },
  body: { padding: '12px', borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

export function FindingCard({ finding, startsOpen }: { finding: Finding; startsOpen: boolean }): ReactNode {
  const styles = useStyles();
  const [open, setOpen] = useState(startsOpen);
  const { location, asset, source, riskRating, customRiskRating, dismissalReason, dismissalEndTime } =
    finding;
  return (
    <article className={styles.card}>
      <button type="button" className={styles.head} aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <ChevronDownRegular /> : <ChevronRightRegular />}
        <span className={styles.place}>{location || (asset?.key ?? finding.detail.title)}</span>
        <LibraryChip library={finding.library} />
        {isImported(source) && <Chip tone="teal">{toolLabel(source)}</Chip>}
        {finding.threats[0]?.isExploited && <ExploitedChip />}
        <RiskChip risk={customRiskRating ?? riskRating} cvss={finding.cvssScore} />
        <StatusChip status={finding.status} />
      </button>
      {open && (
        <Stack gap={12} className={styles.body}>
          {finding.technicalDetail && <RichText format="PLAIN" text={finding.technicalDetail} />}
          <EvidenceList
            evidence={finding.evidence}
            source={
              finding.ideScanId
                ? { findingId: finding.id, place: location, scanId: finding.ideScanId }
                : undefined
            }
          />
          <Properties
            values={{
              Asset: asset?.key,
              Library: finding.library && `${finding.library}, not the app's own code`,
              Source: sourceLabel(source),
              Confidence: CONFIDENCE_LABELS[finding.confidence],
              Seen: `First on ${formatDate(finding.firstSeenTime)}, last on ${formatDate(finding.lastSeenTime)}`,
              'Rated by its source': customRiskRating && RISK_LOOKS[riskRating].label,
              CVSS: finding.customCvssV3Vector ?? (customRiskRating ? null : finding.detail.cvssV3Vector),
              ...(threatValues(finding.threats, finding.detail) ?? { Exploitation: 'Unknown' }),
              Dismissed:
                dismissalReason &&
                `${dismissalReason}${dismissalEndTime ? ` (until ${formatDay(dismissalEndTime)})` : ''}`,
            }}
          />
          <FindingActions finding={finding} />
        </Stack>
      )}
    </article>
  );
}
