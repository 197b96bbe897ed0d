import { isIP } from 'node:net';
import { inRange } from '@/net/ranges';

/** Whether a name, address or range lies wholly within the exclusions, which are as `parseExclusion` gives them. */
export function exclusionTest(exclusions: readonly string[]): (key: string) => boolean {
  const names = new Set(exclusions);
  const ranges = exclusions.filter((entry) => entry.includes('/'));
  const prefixOf = (range: string): number => Number(range.split('/')[1] ?? 128);
  return (key) => {
    const [address = ''] = key.split('/');
    if (isIP(address))
      return ranges.some((range) => prefixOf(range) <= prefixOf(key) && inRange(address, range));
    return names.has(key) || [...key.matchAll(/\./g)].some(({ index }) => names.has(`*${key.slice(index)}`));
  };
}
