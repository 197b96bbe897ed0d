import { DAY_MS, isDay } from '@/domain/time-zone';
import { sql } from 'kysely';
import { AUDIT_PATH, EVIDENCE_GAP_DAYS } from '@/domain/audit';
import { Refusal } from '@/domain/errors';
import { streamCsv } from '@/formats/csv-writer';
import { version } from '../../../../../package.json';
import { requirePermission, requireUser } from '../../../access';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { requireFeature } from '../../../entitlement';
import { writeFile } from '../../../files/files';
import type { JobDefinition, JobRun } from '../../../queue/definition';
import { enqueue, setJobResult } from '../../../queue/jobs';
import type { Job } from '../../../queue/tables';
import { loadUser } from '../../accounts/graphql-types';
import { enterOrganisation } from '../../accounts/organisation-service';
import { approvals } from './approvals';
import { cadence, gaps } from './cadence';
import { deadlines } from './deadlines';
import { fixes } from './fixes';
import { inventory } from './inventory';
import { deletions, log } from './log';
import { scans } from './scans';
import { Tally, type Survey } from './sheet';
import { summaryOf, type Cover } from './summary';
import { zipOf, type Part } from './zip';

const SHEETS = [inventory, scans, cadence, gaps, deadlines, approvals, fixes, deletions, log];

interface Order {
  from: string;
  to: string;
  /** ISO 8601. Fixed when the pack is asked for, so that every sheet ends at the same moment. */
  end: string;
  gapDays: number;
}

async function coverOf(context: Context, { from, to }: Order): Promise<Cover> {
  const { rows } = await sql<{ day: string }>`
    select left(timestamp, 10) as day from kysely_migration where name = '176-audit'`.execute(context.db);
  return {
    organisation: (await enterOrganisation(context, context.access.organisationId)).organisation.name,
    from,
    to,
    askedBy: (await loadUser(context, requireUser(context.access)))?.email ?? 'Glacis',
    madeTime: new Date().toISOString(),
    historySince: rows[0]?.day ?? from,
  };
}

function partsOf(run: JobRun, cover: Cover, survey: Survey): Part[] {
  const sheets = SHEETS.map((sheet, at): Part => ({
    name: sheet.file,
    content() {
      run.progress(at / (SHEETS.length + 1), sheet.title);
      return streamCsv(sheet.header, sheet.rows(survey));
    },
  }));
  async function* summary(): AsyncGenerator<Buffer> {
    const { drawPdf } = await import('@/scan/report/pdf');
    yield await drawPdf(`Evidence pack of ${cover.organisation}`, summaryOf(cover, survey, SHEETS));
  }
  const about = {
    generator: `Glacis ${version}`,
    ...cover,
    start: survey.start,
    end: survey.end,
    gapDays: survey.gapDays,
  };
  const methods = new Map(SHEETS.map(({ file, method }) => [file, method]));
  return [
    ...sheets,
    { name: 'summary.pdf', content: summary },
    {
      name: 'manifest.json',
      content(earlier) {
        const files = earlier.map((file) => ({ ...file, method: methods.get(file.name) }));
        return [`${JSON.stringify({ ...about, files }, null, 2)}\n`];
      },
    },
    { name: 'SHA256SUMS', content: (earlier) => earlier.map(({ sha256, name }) => `${sha256}  ${name}\n`) },
  ];
}

export const writeEvidencePack: JobDefinition<Order> = {
  name: 'evidence.export',
  lane: 'tasks',
  async run(run, order) {
    const { context, signal } = run;
    const { from, to, gapDays } = order;
    const survey = {
      context,
      signal,
      start: new Date(from),
      end: new Date(order.end),
      gapDays,
      tally: new Tally(),
    };
    const zip = await zipOf(partsOf(run, await coverOf(context, order), survey));
    const file = await writeFile(context, `evidence-${from}-to-${to}.zip`, zip);
    await run.finish(async (inside) => {
      await setJobResult(inside, run.id, file.id);
      await audit(inside, 'evidence.finish', { name: file.name, sha256: file.hash });
    });
  },
};

function dayNamed(text: string): Date {
  if (!/^[12]/.test(text) || !isDay(text)) throw new Refusal('Write each day as 2024-01-31.');
  return new Date(text);
}

export async function startEvidencePack(
  outer: Context,
  request: { from: string; to: string; gapDays?: number | null },
): Promise<Job> {
  requirePermission(outer.access, 'ADMIN');
  await requireFeature(outer, 'AUDIT_LOG');
  const { from, to } = request;
  const [first, last, now] = [dayNamed(from), dayNamed(to), new Date()];
  if (last < first) throw new Refusal('The last day comes before the first.');
  if (first > now) throw new Refusal('The period has not begun yet.');
  const gapDays = request.gapDays ?? EVIDENCE_GAP_DAYS.usual;
  if (gapDays < 1 || gapDays > EVIDENCE_GAP_DAYS.max)
    throw new Refusal(`The longest time without a scan must be from 1 to ${EVIDENCE_GAP_DAYS.max} days.`);
  const end = new Date(Math.min(last.getTime() + DAY_MS, now.getTime())).toISOString();
  return transact(outer, async (context) => {
    await audit(context, 'evidence.export', { from, to, gapDays });
    return enqueue(
      context,
      writeEvidencePack,
      { from, to, end, gapDays },
      { title: 'Evidence pack', path: AUDIT_PATH },
    );
  });
}
