import type { ReactNode } from 'react';
import { DEVICE_STATE_LABELS, type DeviceState } from '@/domain/device';
import { Chip } from './chip';

const TONES = {
  FREE: 'green',
  BUSY: 'blue',
  UNAUTHORISED: 'yellow',
  OFFLINE: 'red',
  TOO_OLD: 'yellow',
} as const;

export function DeviceChip({ state }: { state: DeviceState }): ReactNode {
  return <Chip tone={TONES[state]}>{DEVICE_STATE_LABELS[state]}</Chip>;
}
