import { admit, follow } from '../admit';
import { isPublicSuffix, registeredDomainOf } from '../names';
import type { Run } from '../run';
import { SCORES } from '../scores';

const INVENTS =
  'The DNS server gives addresses for names that do not exist. Those answers were ignored; use another server to be sure of the rest.';

async function resolveSeed(run: Run, name: string): Promise<void> {
  const source = 'dns';
  const verdict = await run.checker.check(name, source);
  run.verdicts.set(name, verdict);
  if (verdict.state === 'exists') await follow(run, name, verdict.resolution);
  if (verdict.state === 'missing') run.ledger.note(source, `${name} is not in DNS.`);
  if (isPublicSuffix(name))
    run.ledger.note(source, `${name} is a public suffix, so the names below it were not looked for.`);
  const key = registeredDomainOf(name);
  if (key && !run.bounds.seedOver(key))
    await admit(run, {
      key,
      parent: name,
      source,
      reason: `${name} lies below it.`,
      score: SCORES.aboveSeed,
    });
}

/** Tests the resolver, and looks up each seed name. Throws if the resolver answers nothing at all. */
export async function resolveSeeds(run: Run): Promise<void> {
  const { bounds, checker, lookups, ledger } = run;
  const [first] = bounds.names;
  if (await checker.testResolver()) ledger.metLimit('dns', INVENTS);
  // A resolver with no way out to the internet is silent on made-up names, and may still know the seeds.
  if (lookups.replies === 0 && first) await lookups.ask(first, 'SOA');
  if (lookups.replies === 0 && lookups.silence) throw lookups.silence;
  for (const root of bounds.roots) {
    run.branches.add(root);
    run.frontier.branches.push(root);
  }
  await run.each('dns', bounds.names, (name) => resolveSeed(run, name));
}
