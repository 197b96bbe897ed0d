// Candidates from outside a run: hosts that scanned apps and pages name, and uploaded files. The next run checks them.
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { sql } from 'kysely';
import { getDomain } from 'tldts';
import { nameOf, PUBLIC_ZONE } from '@/domain/asset';
import type { Candidate, Lead } from '@/domain/discovery';
import { domainsAbove } from '@/domain/domains-above';
import { Refusal } from '@/domain/errors';
import type { Mention } from '@/domain/observation';
import { MAX_LEAD_FILE_MEGABYTES, readLeads } from '@/scan/leads';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Upload } from '../../files/files';
import { reactTo } from '../../queue/definition';
import type { Asset } from '../assets/tables';
import { scanEnded } from '../scans/events';
import { landCandidates, type Landed } from './landing';
import { seedsOf } from './run-store';
import { requireSteward } from './settings-service';



/** A name below one of the organisation's domains is theirs, however it came up. */
const BELOW_A_SEED = 85;
const IN_A_FILE = 50;
const IN_AN_APP = 30;
const MENTIONS: Record<Mention['via'], [score: number, words: string]> = {
  certificate: [50, 'Named in the certificate of'],
  redirect: [40, 'A redirect leads here from'],
  dns: [30, 'Named in the DNS records of'],
  link: [15, 'Linked from'],
  script: [10, 'Serves a script to'],
};

type Scored = Lead & { score: number };

async function candidatesOf(context: Context, leads: Scored[]): Promise<Candidate[]> {
  const seeds = new Set((await seedsOf(context)).map(({ key }) => key));
  return leads.map(({ parent, ...lead }) => {
    const isName = lead.type === 'domain' || lead.type === 'subdomain';
    const seed = isName ? domainsAbove(lead.key).find((name) => seeds.has(name)) : undefined;
    const from = parent ?? seed;
    return {
      ...lead,
      score: seed ? BELOW_A_SEED : lead.score,
      ancestors: from ? [from] : [],
      parents: from ? [from] : [],
      attributes: {},
    };
  });
}

export async function importLeads(
  context: Context,
  file: Upload,
  origin?: string | null,
): Promise<Landed & { readCount: number }> {
  requireSteward(context.access);
  if (file.size > MAX_LEAD_FILE_MEGABYTES * 1024 ** 2)
    throw new Refusal(`The file may be at most ${MAX_LEAD_FILE_MEGABYTES} MB.`);
  const leads = readLeads(
    { name: file.name, bytes: await readFile(file.path) },
    origin?.trim() || undefined,
  );
  await audit(context, 'candidate.import', { file: file.name, count: leads.length });
  const candidates = await candidatesOf(
    context,
    leads.map((lead) => ({ ...lead, score: IN_A_FILE })),
  );
  return {
    readCount: leads.length,
    ...(await landCandidates(context, (work) => transact(context, work), { candidates })),
  };
}

type Namer = Pick<Asset, 'kind' | 'key'> & { hosts: string[] | null; mentions: Mention[] | null };

/** The assets of a finished main-line scan that named other hosts. */
async function namersOf({ db, access }: Context, scanId: number, limit?: number): Promise<Namer[]> {
  const { rows } = await sql<Namer>`
    select kind, key, observation #> '{app,hosts}' as hosts, observation -> 'mentions' as mentions
    from scan join scan_asset on scan_id = scan.id join asset on asset.id = asset_id
    where scan.organisation_id = ${access.organisationId} and scan.id = ${scanId} and progress = 'done' and branch = ''
      and zone = ${PUBLIC_ZONE} and (observation #> '{app,hosts,0}' is not null or observation #> '{mentions,0}' is not null)
    limit ${limit ?? null}`.execute(db);
  return rows;
}

function leadsOfNamer({ hosts, mentions, ...asset }: Namer): Scored[] {
  const parent = nameOf(asset);
  const named = [
    ...(hosts ?? []).map((host) => ({
      host,
      score: IN_AN_APP,
      source: 'app',
      reason: `Found inside the app ${parent}.`,
    })),
    ...(mentions ?? []).map(({ host, via, where }) => {
      const [score, words] = MENTIONS[via];
      return { host, score, source: 'scan', reason: `${words} ${where.slice(0, 200)}.` };
    }),
  ];
  return named.flatMap(({ host, ...lead }): Scored[] => {
    const key = host.replace(/^\*\.|\.$|^\[|\]$/g, '').toLowerCase();
    if (isIP(key)) return [{ ...lead, type: 'ip', key, parent }];
    const domain = getDomain(key, { allowPrivateDomains: true });
    return domain ? [{ ...lead, type: domain === key ? 'domain' : 'subdomain', key, parent }] : [];
  });
}

export const takeLeadsOfScan = reactTo(scanEnded, {
  name: 'discovery.leads-of-scan',
  wanted: async (context, { scanId }) => (await namersOf(context, scanId, 1)).length > 0,
  async run(run, { scanId }) {
    const candidates = await candidatesOf(
      run.context,
      (await namersOf(run.context, scanId)).flatMap(leadsOfNamer),
    );
    await landCandidates(run.context, (work) => run.transact(work), { candidates });
  },
});
