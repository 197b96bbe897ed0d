import { affectedPath, VERDICT_LABELS } from '@/domain/affected';
import { assetPath } from '@/domain/asset';
import { dayOf } from '@/domain/time-zone';
import { streamCsv } from '@/formats/csv-writer';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { writeFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { enqueue, setJobResult } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import type { ActionRequest } from './action-request';
import type { Coded } from './answer-store';
import { inquire } from './inquiry';
import { rowReader, subjectsOf, type Survey } from './service';

const HEADER = 'question answer asset kind zone build owner reason software evidence seen ticket url'.split(
  ' ',
);
const ROWS_PER_QUERY = 1000;

async function* rowsOf(
  run: JobRun,
  survey: Survey,
  subjects: Coded[],
): AsyncGenerator<(string | Date | null)[]> {
  const read = rowReader(survey);
  let done = 0;
  for (const batch of batchesOf(subjects, ROWS_PER_QUERY)) {
    run.signal.throwIfAborted();
    for (const row of await read(run.context, batch)) {
      const { name, kind, zone, build, ownerName, reason, software, evidence, seenTime, ticketKey } = row;
      const url = run.context.platform.publicUrl + assetPath({ id: row.assetId });
      yield [
        survey.inquiry.label,
        VERDICT_LABELS[row.verdict],
        name,
        kind,
        zone,
        build,
        ownerName,
        reason,
        software,
        evidence,
        seenTime,
        ticketKey,
        url,
      ];
    }
    done += batch.length;
    run.progress(done / subjects.length, `${done} of ${subjects.length} rows`);
  }
}

export const exportJob: JobDefinition<ActionRequest> = {
  name: 'affected.export',
  lane: 'tasks',
  async run(run, { question, ...scope }) {
    const { survey, subjects } = await subjectsOf(run.context, question, scope);
    const name = survey.inquiry.label
      .replace(/[^\w.]+/g, '-')
      .slice(0, 60)
      .replace(/-$/, '');
    const file = await writeFile(
      run.context,
      `affected-${name}-${dayOf(new Date())}.csv`,
      streamCsv(HEADER, rowsOf(run, survey, subjects)),
    );
    await run.finish((context) => setJobResult(context, run.id, file.id));
  },
};

export async function exportAnswer(outer: Context, request: ActionRequest): Promise<Job> {
  // A question that cannot be read is refused now, and not by the job.
  const { label } = await inquire(outer, request.question);
  return transact(outer, async (context) => {
    await audit(context, 'affected.export', { title: label, verdicts: request.verdicts });
    return enqueue(context, exportJob, request, {
      title: `Export for ${label}`,
      path: affectedPath(request.question),
    });
  });
}
