import { readFile, stat } from 'node:fs/promises';
import { OWN_SOURCES, type DiscoveryPlan, type DiscoverySource, type Lead } from '@/domain/discovery';
import { messageOf, Refusal } from '@/domain/errors';
import { readSeeds, readWords } from '@/scan/discover-input';

const MAX_FILE_MEGABYTES = 50;

export interface DiscoverFlags {
  wordlist?: string;
  dnsServer?: string;
  source?: DiscoverySource[];
  skip?: DiscoverySource[];
  sourceUrl?: DiscoveryPlan['sourceUrls'];
  exclude?: string[];
  rate?: number;
  depth?: number;
  import?: string[];
  geoFile?: string[];
}

async function read(flag: string, name: string): Promise<{ name: string; bytes: Buffer }> {
  try {
    if ((await stat(name)).size > MAX_FILE_MEGABYTES * 1024 ** 2)
      throw new Error(`it is over the limit of ${MAX_FILE_MEGABYTES} MB.`);
    return { name, bytes: await readFile(name) };
  } catch (error) {
    throw new Refusal(`Cannot read the ${flag} file: ${messageOf(error)}`);
  }
}

async function leadsOf(files: string[], origin?: string): Promise<Lead[]> {
  if (files.length === 0) return [];
  const { readLeads } = await import('@/scan/leads');
  return (
    await Promise.all(files.map(async (file) => readLeads(await read('--import', file), origin)))
  ).flat();
}

async function wordsOf(file: string): Promise<string[]> {
  const { words, skipped } = readWords(await read('--wordlist', file));
  if (skipped) console.error(skipped);
  return words;
}

export async function discoveryPlanOf(typed: string[], flags: DiscoverFlags): Promise<DiscoveryPlan> {
  const { source = [], skip = [], exclude = [], geoFile = [], dnsServer, rate, depth } = flags;
  const seeds = readSeeds(typed);
  const names = seeds.filter((seed) => !/^[\d./]+$|:/.test(seed));
  return {
    seeds,
    rejected: [],
    leads: await leadsOf(flags.import ?? [], names.length === 1 ? names[0] : undefined),
    sources: [...new Set([...OWN_SOURCES, ...source])].filter((one) => !skip.includes(one)),
    words: flags.wordlist === undefined ? undefined : await wordsOf(flags.wordlist),
    geoFiles: geoFile,
    sourceUrls: flags.sourceUrl,
    scope: { allowPrivate: 'any', exclude, rate, dnsServer },
    limits: depth ? { depth } : {},
  };
}
