import type { ReactNode } from 'react';
import { webChecks } from '@/checks/web-checks';
import type { Coverage } from '@/domain/coverage';
import { OUTCOME_LABELS } from '@/domain/coverage-summary';
import type { CheckEntry, Finding } from '@/domain/finding';
import { needsFix } from '@/domain/risk';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { EvidenceList } from '@/ui/evidence/evidence-list';
import { Notice } from '@/ui/notice';
import { MarkdownView } from '@/ui/text/markdown-view';
import { RelativeTime } from '@/ui/time';
import { ExpandableItem, ExpandableList } from '../panel/expandable-list';
import { usePanelStyles } from '../panel/panel-styles';
import type { Inspected } from './inspect-page';
import { SaveInspection } from './save-inspection';

const entryOf = (checkId: string): CheckEntry | undefined => webChecks.find(({ id }) => id === checkId);

function FindingItem({ finding }: { finding: Finding }): ReactNode {
  const { title, risk, place, message, evidence, checkId } = finding;
  return (
    <ExpandableItem
      title={title}
      facts={
        <>
          <RiskChip risk={risk} reverse /> {place.item}
        </>
      }
    >
      <span>{message}</span>
      <MarkdownView text={entryOf(checkId)?.recommendation ?? ''} />
      <EvidenceList evidence={evidence} />
    </ExpandableItem>
  );
}

function CoverageItem({ coverage }: { coverage: Coverage[] }): ReactNode {
  const styles = usePanelStyles();
  const tally = Object.entries(OUTCOME_LABELS).flatMap(([outcome, words]) => {
    const { length } = coverage.filter((check) => check.outcome === outcome);
    return length > 0 ? `${words}: ${length}` : [];
  });
  return (
    <ExpandableItem title={`${coverage.length} checks`} facts={tally.join(' · ')}>
      {coverage.map(({ checkId, outcome, reason }) => (
        <div key={checkId}>
          {entryOf(checkId)?.title}
          <div className={styles.small}>{[OUTCOME_LABELS[outcome], reason].filter(Boolean).join('. ')}</div>
        </div>
      ))}
      <Muted>A page cannot see its certificate or test its CORS rules. A scan checks those.</Muted>
    </ExpandableItem>
  );
}

export function InspectionResult({
  inspected,
  current,
}: {
  inspected: Inspected;
  current: boolean;
}): ReactNode {
  const styles = usePanelStyles();
  const { findings, coverage, inspection, time } = inspected;
  const toFix = findings.filter(({ risk }) => needsFix(risk)).length;
  return (
    <Stack>
      {!current && <Notice type="warning">This result is for another page: {inspection.response.url}</Notice>}
      <Section
        bare
        title={toFix === 0 ? 'Nothing to fix' : `${toFix} to fix`}
        controls={
          <span className={styles.small}>
            <RelativeTime time={time} />
          </span>
        }
      >
        <SaveInspection inspected={inspected} />
        <ExpandableList label="Inspection">
          {findings.map((finding) => (
            <FindingItem key={`${finding.checkId} ${finding.place.item}`} finding={finding} />
          ))}
          <CoverageItem coverage={coverage} />
        </ExpandableList>
      </Section>
    </Stack>
  );
}
