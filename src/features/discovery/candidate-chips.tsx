import { makeStyles, tokens } from '@fluentui/react-components';
import { CloudRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { CANDIDATE_STATE_LABELS, CANDIDATE_TYPE_LABELS, type CandidateState } from '@/domain/potential-node';
import { Chip } from '@/ui/chips/chip';
import type { Tone } from '@/ui/tones';

const STATE_TONES: Record<CandidateState, Tone> = {
  PENDING: 'yellow',
  CONFIRMED: 'teal',
  REJECTED: 'red',
  PRUNED: 'grey',
};

export function StateChip({ state, pending }: { state: CandidateState; pending?: string }): ReactNode {
  return (
    <Chip tone={STATE_TONES[state]}>{(state === 'PENDING' && pending) || CANDIDATE_STATE_LABELS[state]}</Chip>
  );
}

export function ThirdPartyChip({ name, brief }: { name: string; brief?: boolean }): ReactNode {
  const title = `Run by ${name}, a third party. Its ports are not scanned.`;
  return (
    <Chip tone="blue" icon={<CloudRegular />} title={title}>
      {brief ? '3rd party' : name}
    </Chip>
  );
}

export function typeLabel(type: string): string {
  return (CANDIDATE_TYPE_LABELS as Partial<Record<string, string>>)[type] ?? 'Unknown';
}

const useStyles = makeStyles({
  score: {
    display: 'inline-flex',
    verticalAlign: 'top',
    alignItems: 'center',
    gap: '6px',
    fontVariantNumeric: 'tabular-nums',
  },
  track: { width: '28px', height: '4px', borderRadius: '2px', backgroundColor: tokens.colorNeutralStroke2 },
  fill: { display: 'block', height: '100%', borderRadius: '2px', backgroundColor: tokens.colorBrandStroke1 },
});

export function Score({ score }: { score: number }): ReactNode {
  const styles = useStyles();
  return (
    <span className={styles.score} title={`${score} of 100: how likely it is to be yours`}>
      <span className={styles.track} aria-hidden>
        <span className={styles.fill} style={{ width: `${score}%` }} />
      </span>
      {score}
    </span>
  );
}
