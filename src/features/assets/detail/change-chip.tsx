import { AddRegular, SubtractRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { HistoryStatus } from '@/domain/asset-records';
import { Chip } from '@/ui/chips/chip';

export function ChangeChip({ status }: { status: HistoryStatus }): ReactNode {
  if (status === 'NO_CHANGE') return null;
  return status === 'ADDED' ? (
    <Chip tone="green" icon={<AddRegular />}>
      Added
    </Chip>
  ) : (
    <Chip tone="red" icon={<SubtractRegular />}>
      Removed
    </Chip>
  );
}
