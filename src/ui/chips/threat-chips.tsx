import { FireRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { Chip } from './chip';

export function ExploitedChip(): ReactNode {
  return (
    <Chip tone="red" icon={<FireRegular />} title="CISA's KEV catalogue lists it as exploited.">
      Exploited
    </Chip>
  );
}

export function PossibleChip(): ReactNode {
  return (
    <Chip tone="yellow" title="The version alone does not prove it.">
      Possible
    </Chip>
  );
}
