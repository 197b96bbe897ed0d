// The flags that say what a machine's scans may reach, for `serve` and `scanner`.
import { parseRange } from '@/net/ranges';
import { createResolver } from '@/net/resolve';

export function resolver(text: string): string {
  createResolver(text);
  return text;
}

export function ranges(text: string, earlier: string[]): string[] {
  return [
    ...earlier,
    ...text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parseRange),
  ];
}
