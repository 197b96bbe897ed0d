import { clipped } from '@/domain/wording';

const MAX_LENGTH = 200;

/** What goes under a scan's title, unless it would repeat it. */
export function targetLine({ title, target }: { title: string; target: string }): string | undefined {
  if (target === title) return undefined;
  return clipped(target, MAX_LENGTH);
}
