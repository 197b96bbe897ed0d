import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import type { Tone } from '../tones';
import { Chip } from './chip';

export const RISK_LOOKS: Record<RiskRating, { label: string; tone: Tone; fill: string }> = {
  CRITICAL: { label: 'Critical', tone: 'darkRed', fill: '#a3182a' },
  HIGH: { label: 'High', tone: 'red', fill: '#e5484d' },
  MEDIUM: { label: 'Medium', tone: 'orange', fill: '#f08a24' },
  LOW: { label: 'Low', tone: 'yellow', fill: '#e0b81f' },
  POTENTIALLY: { label: 'Potentially', tone: 'grey', fill: '#8c9a9c' },
  HARDENING: { label: 'Hardening', tone: 'purple', fill: '#8e66db' },
  SECURE: { label: 'Secure', tone: 'darkGreen', fill: '#23794a' },
  IMPORTANT: { label: 'Important', tone: 'green', fill: '#46b36b' },
  INFO: { label: 'Info', tone: 'blue', fill: '#3f8ae0' },
};

const useStyles = makeStyles({
  reverse: { color: 'inherit', backgroundColor: 'transparent', padding: 0, gap: '6px' },
  dot: { flexShrink: 0, width: '8px', height: '8px', borderRadius: '50%' },
});

interface RiskChipProps {
  /** In any letter case. */
  risk: string | null | undefined;
  cvss?: number | null;
  /** A coloured dot beside plain text, for where a filled chip would be too loud. */
  reverse?: boolean;
  onClose?: () => void;
}

export function RiskChip({ risk, cvss, reverse, onClose }: RiskChipProps): ReactNode {
  const styles = useStyles();
  const rating = RISK_RATINGS.find((known) => known === risk?.toUpperCase());
  const { label, tone, fill } = rating
    ? RISK_LOOKS[rating]
    : { ...RISK_LOOKS.POTENTIALLY, label: 'Unspecified' };
  return (
    <Chip
      tone={tone}
      className={reverse ? styles.reverse : undefined}
      icon={reverse && <span className={styles.dot} style={{ backgroundColor: fill }} />}
      close={onClose && { label: `Remove ${label}`, run: onClose }}
    >
      {cvss == null ? label : `${label} | ${cvss.toFixed(1)}`}
    </Chip>
  );
}
