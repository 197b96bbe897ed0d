// A candidate is pruned while no path leads to it but through something rejected.
import { sql } from 'kysely';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { hangsFrom } from './filter';
import { patchNodes } from './store';
import type { PotentialNode } from './tables';

type Branch = Pick<PotentialNode, 'id' | 'key' | 'parents' | 'state'>;

/** Runs one write: in the caller's transaction, or in a step of a job. */
export type Step = <T>(work: (context: Context) => Promise<T>) => Promise<T>;

/** Rejected candidates, and the assets of rejected owners. Pruning ignores who may see what. */
export async function rejectedKeys({ db, access }: Context, states = ['REJECTED']): Promise<string[]> {
  const { rows } = await sql<{ keys: string[] }>`select to_json(array(
    select key from potential_node where organisation_id = ${access.organisationId} and state = any(${states})
    union all
    select case when kind = 'node' then substr(key, strpos(key, ':') + 1) else key end from asset
    where organisation_id = ${access.organisationId} and owner_id in (
      select id from owner where organisation_id = ${access.organisationId} and ownership_type = 'REJECTED')
  )) as keys`.execute(db);
  return rows[0]?.keys ?? [];
}

/** The undecided candidates among the keys, and all that hang from the keys through such. */
async function branchesFrom({ db, access }: Context, keys: string[]): Promise<Branch[]> {
  const found = new Map<number, Branch>();
  for (let level = keys, first = true; level.length > 0; first = false) {
    const { rows } = await sql<{ branches: Branch[] | null }>`
      select json_agg(branch) as branches from (
        select id, key, parents, state from potential_node
        where organisation_id = ${access.organisationId} and state in ('PENDING', 'PRUNED')
          and (key = any(${first ? keys : []}) or ${hangsFrom(level)})
      ) branch`.execute(db);
    const fresh = (rows[0]?.branches ?? []).filter(({ id }) => !found.has(id));
    for (const branch of fresh) found.set(branch.id, branch);
    level = fresh.map(({ key }) => key);
  }
  return [...found.values()];
}

/** Those that a path reaches from outside the branches. Two that only lead to each other do not hold each other up. */
function reachable(branches: Branch[], dead: Set<string>): Set<Branch> {
  const inside = new Set(branches.map(({ key }) => key));
  const children = new Map<string, Branch[]>();
  for (const branch of branches) {
    for (const parent of branch.parents)
      if (!children.get(parent)?.push(branch)) children.set(parent, [branch]);
  }
  const alive = new Set(
    branches.filter(
      ({ parents }) => parents.length === 0 || parents.some((key) => !inside.has(key) && !dead.has(key)),
    ),
  );
  for (const { key } of alive) for (const child of children.get(key) ?? []) alive.add(child);
  return alive;
}

/** Prunes or brings back what hangs from the keys. Without keys, it looks at everything that could change. */
export async function settlePruning(context: Context, step: Step, keys?: string[]): Promise<void> {
  if (keys?.length === 0) return;
  const dead = await rejectedKeys(context, ['REJECTED', 'PRUNED']);
  if (dead.length === 0) return;
  const branches = await branchesFrom(context, keys ?? dead);
  const alive = reachable(branches, new Set(dead));
  for (const [from, state] of [
    ['PENDING', 'PRUNED'],
    ['PRUNED', 'PENDING'],
  ] as const) {
    const moved = branches.filter(
      (branch) => branch.state === from && alive.has(branch) === (state === 'PENDING'),
    );
    for (const batch of batchesOf(moved, 1000))
      await step((inside) =>
        patchNodes(
          inside,
          batch.map(({ id }) => id),
          { state },
          from,
        ),
      );
  }
}
