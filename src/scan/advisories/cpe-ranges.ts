// The products and versions that a CVE record states as CPEs.
import { z } from 'zod';
import { identifyProduct, productOf, readCpe } from './products';
import { listOf, quoted, Text } from './record-fields';
import { atLeast, atMost, isVersion, type Bound, type Span } from './version-range';
import type { ProductRanges } from './version-verdict';

const CpeMatch = z.object({
  vulnerable: z.boolean(),
  criteria: Text,
  versionStartIncluding: Text,
  versionStartExcluding: Text,
  versionEndIncluding: Text,
  versionEndExcluding: Text,
});

export const Applicability = z.object({
  operator: Text,
  negate: z.boolean().nullish(),
  nodes: listOf(z.object({ operator: Text, negate: z.boolean().nullish(), cpeMatch: listOf(CpeMatch) })),
});

function spanOfCpe(match: z.output<typeof CpeMatch>): Span | undefined {
  const { version } = readCpe(match.criteria);
  const bound = (including: string, excluding: string): Bound | undefined =>
    including || excluding ? { version: including || excluding, inclusive: Boolean(including) } : undefined;
  const from = bound(match.versionStartIncluding, match.versionStartExcluding);
  const to = bound(match.versionEndIncluding, match.versionEndExcluding);
  if (from || to) return [from, to].every((end) => !end || isVersion(end.version)) ? { from, to } : undefined;
  if (version === '*') return {};
  return isVersion(version) ? { from: atLeast(version), to: atMost(version) } : undefined;
}

/** What is not itself vulnerable, in a statement joined by AND, is the platform that the flaw needs. */
export function rangesOfCpes({ operator, negate, nodes }: z.output<typeof Applicability>): ProductRanges[] {
  const matches = nodes.flatMap(({ cpeMatch }) => cpeMatch);
  const isNegated = negate || nodes.some((node) => node.negate);
  const isJoined = [operator, ...nodes.map((node) => node.operator)].includes('AND');
  const platforms = isJoined
    ? matches.filter(({ vulnerable }) => !vulnerable).map(({ criteria }) => readCpe(criteria).product)
    : [];
  const products = new Map<string, ProductRanges>();
  for (const match of matches.filter(({ vulnerable }) => vulnerable)) {
    const { vendor, product } = readCpe(match.criteria);
    const packageId = identifyProduct(vendor, product);
    if (!packageId) continue;
    const ranges = products.get(packageId) ?? {
      packageId,
      name: productOf(packageId)?.name ?? product.replaceAll('_', ' '),
      spans: [],
      defaultStatus: 'unknown',
      ...(platforms.length > 0 && { platforms: quoted(platforms) }),
    };
    const span = isNegated ? undefined : spanOfCpe(match);
    if (span) ranges.spans.push({ ...span, status: 'affected' });
    else ranges.unread = quoted([...(ranges.unread ?? []), match.criteria]);
    products.set(packageId, ranges);
  }
  return [...products.values()];
}
