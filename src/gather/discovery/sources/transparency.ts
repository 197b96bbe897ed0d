import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { admit, type Sighting } from '../admit';
import type { Run } from '../run';
import { scoreOfCompany } from './certificates';
import { OutsideService } from './outside';

/** Gives the names of each certificate to `take`, a page at a time, so that a later failure loses none. */
type Search = (
  run: Run,
  service: OutsideService,
  domain: string,
  take: (certificates: string[][]) => Promise<void>,
) => Promise<void>;

const crtShRows = z.array(z.object({ name_value: z.string(), common_name: z.string().nullish() }));
const issuances = z.array(z.object({ id: z.string(), dns_names: z.array(z.string()).default([]) }));

function missing(service: OutsideService): never {
  throw new Refusal(`${service.url.host} answered with status 404.`);
}

const searchCrtSh: Search = async (_run, service, domain, take) => {
  const query = new URLSearchParams({ q: `%.${domain}`, output: 'json', deduplicate: 'Y' });
  const rows = (await service.json(new URL(`?${query}`, service.url), crtShRows)) ?? missing(service);
  await take(rows.map((row) => [...row.name_value.split('\n'), row.common_name ?? domain]));
};

/** https://sslmate.com/help/reference/ct_search_api_v1: pages follow the last id, until one is empty. */
const searchCertSpotter: Search = async (run, service, domain, take) => {
  const query = new URLSearchParams({ domain, include_subdomains: 'true', expand: 'dns_names' });
  for (let page = 0; page < run.limits.certSpotterPages; page++) {
    const rows =
      (await service.json(new URL(`v1/issuances?${query}`, service.url), issuances)) ?? missing(service);
    const last = rows.at(-1);
    if (!last || last.id === query.get('after')) return;
    await take(rows.map((row) => row.dns_names));
    query.set('after', last.id);
  }
  run.ledger.metLimit(
    'certspotter',
    `Cert Spotter is read for ${run.limits.certSpotterPages} pages a domain.`,
  );
};

const LOGS = [
  { source: 'crtsh', label: 'crt.sh', url: 'https://crt.sh/', search: searchCrtSh },
  {
    source: 'certspotter',
    label: 'Cert Spotter',
    url: 'https://api.certspotter.com/',
    search: searchCertSpotter,
  },
] as const;

async function searchLog(run: Run, { source, label, url, search }: (typeof LOGS)[number]): Promise<void> {
  const service = new OutsideService(run, source, url);
  const take = (parent: string) => (certificates: string[][]) => {
    const sightings = new Map<string, Sighting>();
    const reason = `${label} lists it on a certificate for ${parent}.`;
    for (const names of certificates) {
      const score = scoreOfCompany(names);
      for (const key of names)
        if (score > (sightings.get(key)?.score ?? 0))
          sightings.set(key, { key, parent, source, reason, score });
    }
    return run.each(source, sightings.values(), (sighting) => admit(run, sighting));
  };
  const ask = (domain: string): Promise<void> =>
    run.ledger.attempt(source, () => search(run, service, domain, take(domain)));
  await run.each(source, service.choose(run.bounds.roots), ask, 1);
}

/** Searches the certificate transparency logs that are switched on. */
export async function searchLogs(run: Run): Promise<void> {
  await Promise.all(
    LOGS.filter(({ source }) => run.plan.sources.includes(source)).map((log) => searchLog(run, log)),
  );
}
