// One Full Web Scan of each twin of the practice shop, which the tests of all active checks share.
import { test } from 'vitest';
import { activeChecks } from '@/checks/active-checks';
import { startPracticeSite } from '@/demo/practice-site';
import { covers } from '@/domain/coverage';
import { areaOf, describePlace } from '@/domain/place';
import { probeSite } from '@/gather/web/probes/all';
import type { Endpoint, SiteProbe } from '@/gather/web/site';
import { findChromium } from '@/net/chromium';
import { isMissing } from './programs';
import { fullScan } from './web-crawl';

const hasChromium = !isMissing('Chromium', 'path' in findChromium());

/** For a check whose twin only a browser reaches. */
export const withChromium = test.skipIf(!hasChromium);

/** What the planner page's script sends. A crawl in Chromium learns it, but takes much longer. */
function plannerRequests(origin: string): Endpoint[] {
  const common = { method: 'POST', source: 'browser' } as const;
  return [
    {
      ...common,
      url: `${origin}/shop/api/availability`,
      parameters: [{ name: 'item', value: 'kettle', in: 'json' }],
    },
    {
      ...common,
      url: `${origin}/shop/graphql`,
      graphql: 'query ($name: String!) { products(name: $name) { id } }',
      parameters: [{ name: 'name', value: 'compass', in: 'json' }],
    },
  ];
}

const probe: SiteProbe = (site, report) =>
  probeSite({ ...site, endpoints: [...site.endpoints, ...plannerRequests(site.origin)] }, report);

async function scanTwins() {
  const site = await startPracticeSite({ variant: 'flawed', shop: true });
  const settings = { probes: [probe], checks: activeChecks };
  try {
    const [flawed] = await fullScan([site.url], settings);
    site.setVariant('correct');
    const [correct] = await fullScan([site.url], settings);
    return { flawed, correct, origin: new URL(site.url).origin };
  } finally {
    await site.close();
  }
}

let twins: ReturnType<typeof scanTwins> | undefined;

/** The path and parameter of each finding that has an exchange to show for it. */
export async function flawedPlaces(id: string) {
  const { flawed, origin } = await (twins ??= scanTwins());
  return flawed
    .of(id)
    .findings.filter(({ evidence }) => evidence[0]?.kind === 'http')
    .map(({ place }) => describePlace(place).replace(origin, '').replace(' · ', ' ') || '/')
    .sort();
}

/** The outcome on the correct twin, and the flawed twin's findings that this later scan does not verify. */
export async function correctTwin(id: string) {
  const { flawed, correct } = await (twins ??= scanTwins());
  const later = correct.of(id);
  const unverified = flawed.of(id).findings.filter(({ place }) => !covers(later, areaOf(place)));
  return { outcome: later.outcome, reason: later.reason, unverified };
}
