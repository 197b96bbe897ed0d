import type { ReactNode } from 'react';
import { SCANNER_STATE_LABELS, type ScannerState } from '@/domain/scanner';
import { Chip } from '@/ui/chips/chip';
import type { Tone } from '@/ui/tones';

const TONES: Record<ScannerState, Tone> = {
  ONLINE: 'green',
  OFFLINE: 'red',
  NEVER_SEEN: 'yellow',
  WRONG_VERSION: 'orange',
  REVOKED: 'grey',
};

export function StateChip({ state }: { state: ScannerState }): ReactNode {
  return <Chip tone={TONES[state]}>{SCANNER_STATE_LABELS[state]}</Chip>;
}
