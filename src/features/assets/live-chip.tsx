import type { ReactNode } from 'react';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';

export function LiveChip({ live }: { live: boolean | null }): ReactNode {
  if (live === null) return <Muted>Not scanned</Muted>;
  return live ? (
    <Chip tone="green" title="It answered its latest scan">
      Live
    </Chip>
  ) : (
    <Chip title="It did not answer its latest scan">Dead</Chip>
  );
}
