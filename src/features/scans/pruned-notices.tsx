import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import { PrunedText } from '@/ui/pruned';
import type { Scan } from './scans';

export function PrunedNotices({ scan }: { scan: Scan }): ReactNode {
  const times = [
    ['app', scan.appPrunedTime],
    ['records', scan.recordsPrunedTime],
  ] as const;
  return times.map(
    ([part, time]) =>
      time && (
        <Notice key={part} type="info">
          <PrunedText part={part} time={time} />
        </Notice>
      ),
  );
}
