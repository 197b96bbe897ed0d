import type { DiscoveryPlan, DiscoveryResult, DiscoverySource } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import type { ReportProgress } from '@/facts/subject';
import { admitTargets } from './admit';
import { parentOf } from './names';
import { Run, type Frontier } from './run';
import { readDnsRecords } from './sources/dns-records';
import { takeLeads } from './sources/leads';
import { tryPermutations } from './sources/permutations';
import { reverseAddresses, reverseSeeds } from './sources/reverse-dns';
import { resolveSeeds } from './sources/seeds';
import { tryWords } from './sources/wordlist';

const uses = (run: Run, ...sources: DiscoverySource[]): boolean =>
  sources.some((source) => run.plan.sources.includes(source));

/** The sources that start from the seeds alone. Those that speak HTTP are loaded only if they are on. */
async function askAboutSeeds(run: Run): Promise<void> {
  await Promise.all([
    takeLeads(run),
    uses(run, 'reverse-dns') && reverseSeeds(run),
    uses(run, 'certificates', 'pages', 'app-links') &&
      import('./sources/visit').then((one) => one.visitSeeds(run)),
    uses(run, 'crtsh', 'certspotter') && import('./sources/transparency').then((one) => one.searchLogs(run)),
  ]);
}

/** Sorted, so that a limit cuts the same names on every run. */
function takeFrontier(run: Run): Frontier {
  const { names, branches, addresses } = run.frontier;
  run.frontier = { names: [], branches: [], addresses: [] };
  return { names: names.sort(), branches: branches.sort(), addresses: addresses.sort() };
}

async function followRounds(run: Run, report: ReportProgress): Promise<void> {
  const { depth } = run.limits;
  const hasWork = (): boolean => Object.values(run.frontier).some((list: string[]) => list.length > 0);
  let wildcardsFollowed = 0;
  for (let round = 0; round < depth && hasWork(); round++) {
    const frontier = takeFrontier(run);
    // Each round takes half of what is left of the bar, since their number is not known.
    const step = (share: number, text: string): void =>
      report(0.9 - 0.6 * 2 ** -round * (1 - share / 2), text);
    step(0, `Reading DNS records, round ${round + 1}`);
    if (uses(run, 'dns')) await readDnsRecords(run, frontier.names);
    if (uses(run, 'wordlist'))
      await tryWords(run, frontier, (share) => step(share, `Trying words, round ${round + 1}`));
    if (uses(run, 'permutations')) await tryPermutations(run, frontier.names);
    if (uses(run, 'reverse-dns')) await reverseAddresses(run, frontier.addresses);
    const wildcards = run.checker.wildcards.slice(wildcardsFollowed);
    wildcardsFollowed += wildcards.length;
    for (const { name, resolution } of uses(run, 'dns') ? wildcards : [])
      await admitTargets(run, name, resolution, run.graph.nearest(parentOf(name)));
  }
  if (hasWork()) run.ledger.limits.add(`What round ${depth} found was not followed further.`);
}

/** Finds what else may belong to the owner of the seeds. It connects to no host but the seeds and the sources that are on. */
export async function discover(
  plan: DiscoveryPlan,
  report: ReportProgress = () => undefined,
): Promise<DiscoveryResult> {
  const run = new Run(plan);
  try {
    if (run.bounds.seeds.size === 0 && plan.leads.length === 0)
      throw new Refusal('Discovery needs a domain, address or range to start from that is not excluded.');
    const locate =
      uses(run, 'geolocation') && (await (await import('./sources/geolocation')).openGeoFiles(run));
    report(0, 'Testing the DNS server');
    await resolveSeeds(run);
    report(0.1, 'Reading certificates, pages and leads');
    await askAboutSeeds(run);
    await followRounds(run, report);
    report(0.9, 'Looking up owners and places');
    if (locate) locate();
    if (uses(run, 'rdap', 'whois')) await (await import('./sources/registration')).lookUpOwners(run);
    return {
      candidates: run.graph.candidates(),
      sources: run.ledger.reports(),
      records: Object.fromEntries(run.graph.records),
      wildcards: run.checker.wildcards.map(({ name, records, dangling }) => ({ name, records, dangling })),
      limits: [...run.ledger.limits],
    };
  } finally {
    run.lookups.close();
  }
}
