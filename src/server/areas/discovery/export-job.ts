import type { CandidateFilter } from '@/domain/candidate-filter';
import { streamCsv, type CsvCell, type CsvRow } from '@/formats/csv-writer';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { writeFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { enqueue, setJobResult } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import { listNodes } from '../assets/tree-service';
import { candidateCondition } from './filter';
import { matchingIds, nodesByIds } from './store';
import type { PotentialNode } from './tables';

/** The first three are those of the asset import, so a reviewed file can be imported as it is. */
const COLUMNS: Record<string, (node: PotentialNode & { owner?: string }) => CsvCell> = {
  type: (node) => node.type,
  asset: (node) => node.key,
  owner: (node) => node.owner,
  state: (node) => node.state.toLowerCase(),
  score: (node) => node.score,
  third_party: (node) => node.thirdParty,
  source: (node) => node.source,
  reason: (node) => node.reason,
  ancestors: (node) => node.ancestors.join('|'),
  created: (node) => node.createdTime.toISOString(),
  last_seen: (node) => node.lastSeenTime.toISOString(),
};

async function* rowsOf(run: JobRun, filter: CandidateFilter): AsyncGenerator<CsvRow> {
  const owners = new Map((await listNodes(run.context, 'owner')).map(({ id, name }) => [id, name]));
  const all = await matchingIds(run.context, filter);
  let done = 0;
  for (const ids of batchesOf(all, 1000)) {
    run.signal.throwIfAborted();
    for (const node of (await nodesByIds(run.context, ids)).sort((a, b) => b.score - a.score)) {
      const row = { ...node, owner: owners.get(node.ownerId ?? 0) };
      yield Object.values(COLUMNS).map((cell) => cell(row));
    }
    done += ids.length;
    run.progress(done / all.length, `${done} of ${all.length} candidates`);
  }
}

export const exportCandidates: JobDefinition<CandidateFilter> = {
  name: 'discovery.export',
  lane: 'tasks',
  async run(run, filter) {
    const file = await writeFile(
      run.context,
      'candidates.csv',
      streamCsv(Object.keys(COLUMNS), rowsOf(run, filter)),
    );
    await run.finish((context) => setJobResult(context, run.id, file.id));
  },
};

export async function startExport(outer: Context, filter: CandidateFilter): Promise<Job> {
  requirePermission(outer.access, 'ATTACK_SURFACE_READ');
  await candidateCondition(outer, filter);
  return transact(outer, async (context) => {
    await audit(context, 'candidate.export', { filter });
    return enqueue(context, exportCandidates, filter, { title: 'Export of candidates' });
  });
}
