import type { DiscoveryPlan, Lead } from '@/domain/discovery';
import { MAX_ADDRESSES, sizeOfNetwork } from '@/domain/network-target';
import { isOutsideSource } from '@/domain/potential-node';
import { counted } from '@/domain/wording';
import type { Context } from '../../context';
import { inDemo, scopeFor } from '../../scan-scope';
import { restrainedHosts } from '../scans/safety-service';
import { exclusionTest } from './exclusions';
import { rejectedKeys } from './prune';
import { leadsOf, seedsOf, type Seed } from './run-store';
import { sourcesOf } from './settings-service';
import { findSettings } from './settings-store';

const MAX_SEEDS = 10_000;
const MAX_LEADS = 100_000;

export interface Planned {
  seeds: Seed[];
  plans: DiscoveryPlan[];
  notes: string[];
}

/** What a run would start from, and a sentence for each thing that it must leave out. */
export async function usableSeeds(context: Context): Promise<Omit<Planned, 'plans'>> {
  const isExcluded = exclusionTest((await findSettings(context)).exclusions);
  const all = (await seedsOf(context)).filter(({ key }) => !isExcluded(key));
  const fitting = all.filter(({ key }) => sizeOfNetwork(key) <= MAX_ADDRESSES);
  const notes: string[] = [];
  if (fitting.length < all.length)
    notes.push(
      `Left out ${counted(all.length - fitting.length, 'range')} of over ${MAX_ADDRESSES.toLocaleString('en')} addresses.`,
    );
  if (fitting.length > MAX_SEEDS)
    notes.push(
      `Started from the ${MAX_SEEDS.toLocaleString('en')} shortest of ${counted(fitting.length, 'seed')}.`,
    );
  return { seeds: fitting.slice(0, MAX_SEEDS), notes };
}

/** The demo's zone has a resolver and ports of its own, so it gets a plan of its own. */
export async function planDiscovery(context: Context): Promise<Planned> {
  const { config } = context.platform;
  const settings = await findSettings(context);
  const { seeds, notes } = await usableSeeds(context);
  const allLeads = await leadsOf(context, MAX_LEADS);
  const rejected = await rejectedKeys(context);
  const keys = seeds.map(({ key }) => key);
  const { passive: passiveHosts, closed: closedHosts } = await restrainedHosts(context);
  const plans = [false, true].flatMap((demo): DiscoveryPlan[] => {
    const own = keys.filter((key) => inDemo(config, key) === demo);
    const leads = allLeads.filter(({ key }: Lead) => inDemo(config, key) === demo);
    // The demo's sample apps name hosts that are nobody's to look up.
    if (own.length === 0 && (leads.length === 0 || config.demo)) return [];
    const scope = scopeFor(config, demo && config.demo ? [config.demo.zone] : []);
    return [
      {
        seeds: own,
        leads,
        rejected,
        closedHosts,
        sources: sourcesOf(config, settings).filter(
          (source) => !demo || !isOutsideSource(source) || config.sourceUrl?.[source],
        ),
        words: settings.words.length > 0 ? settings.words : undefined,
        geoFiles: config.geoFile?.length ? config.geoFile : undefined,
        sourceUrls: config.sourceUrl,
        scope: {
          ...scope,
          onlyPorts: demo ? config.demo?.webPorts : undefined,
          exclude: settings.exclusions,
          passiveHosts,
        },
      },
    ];
  });
  return { seeds, plans, notes };
}
