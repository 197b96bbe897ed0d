import {
  BuildingRegular,
  CloudRegular,
  type FluentIcon,
  HandshakeRegular,
  ProhibitedRegular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { Tone } from '../tones';
import { Chip } from './chip';

const LOOKS = new Map<string, [label: string, tone: Tone, icon: FluentIcon]>([
  ['INTERNAL', ['Internal', 'teal', BuildingRegular]],
  ['ACQUISITION', ['Acquisition', 'purple', HandshakeRegular]],
  ['THIRD_PARTY_SERVICE', ['3rd party service', 'blue', CloudRegular]],
  ['REJECTED', ['Rejected', 'grey', ProhibitedRegular]],
]);

export function OwnershipChip({ ownership }: { ownership: string }): ReactNode {
  const look = LOOKS.get(ownership.toUpperCase());
  if (!look) return <Chip>{ownership}</Chip>;
  const [label, tone, Icon] = look;
  return (
    <Chip tone={tone} icon={<Icon />}>
      {label}
    </Chip>
  );
}
