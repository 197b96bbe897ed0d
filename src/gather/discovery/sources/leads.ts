import type { Lead } from '@/domain/discovery';
import { admit } from '../admit';
import type { Run } from '../run';
import { SCORES } from '../scores';

/** Checks and scores what came from apps, scans and files. */
export async function takeLeads(run: Run): Promise<void> {
  const take = async ({ type, score = SCORES.lead, ...lead }: Lead): Promise<void> => {
    if (lead.parent && run.bounds.forbids(lead.parent)) return;
    if (type === 'domain' || type === 'subdomain' || type === 'ip') await admit(run, { ...lead, score });
    else run.graph.add({ ...lead, type, score });
  };
  // A lead that hangs from another goes second, so that it finds its ancestors.
  const { leads } = run.plan;
  const keys = new Set(leads.map(({ key }) => key));
  const hangs = ({ parent }: Lead): boolean => parent !== undefined && keys.has(parent);
  for (const batch of [leads.filter((lead) => !hangs(lead)), leads.filter(hangs)])
    await run.each(batch[0]?.source ?? 'dns', batch, take);
}
