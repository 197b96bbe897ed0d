// Opens tickets for the assets of an answer. An asset gets one ticket for a question, whoever asks and however often.
import type { TicketGrouping } from '@/domain/affected';
import { Refusal } from '@/domain/errors';
import { groupsOf } from '@/domain/grouped';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { JobDefinition } from '../../queue/definition';
import { enqueue } from '../../queue/jobs';
import { addAssetsToTicket, openAssetTickets } from '../tickets/asset-ticket-service';
import { subjectsToActOn, type Acted, type ActionRequest } from './action-request';
import type { Inquiry } from './inquiry';
import { rowReader, type AnswerRow } from './service';
import { lockUnticketed, recordTickets, ticketOfOwner } from './ticket-store';
import { listOfRows, ticketText } from './ticket-text';

const TICKETS_PER_STEP = 50;

interface TicketRequest extends ActionRequest {
  per: TicketGrouping;
}

const assetIdsOf = (rows: AnswerRow[]): number[] => [...new Set(rows.map(({ assetId }) => assetId))];

async function openFor(
  context: Context,
  inquiry: Inquiry,
  path: string,
  groups: AnswerRow[][],
  isOfOwner: boolean,
): Promise<void> {
  const { publicUrl } = context.platform;
  const fresh = await lockUnticketed(context, inquiry.keys, assetIdsOf(groups.flat()));
  const links: { assetId: number; ticketId: number }[] = [];
  const drafts = [];
  for (const rows of groups.map((group) => group.filter(({ assetId }) => fresh.has(assetId)))) {
    if (!rows[0]) continue;
    const [{ ownerId, ownerName, name }, assetIds] = [rows[0], assetIdsOf(rows)];
    const ticketId = isOfOwner ? await ticketOfOwner(context, inquiry.keys, ownerId) : undefined;
    const where = isOfOwner ? `assets ${ownerName === null ? 'with no owner' : `of ${ownerName}`}` : name;
    if (ticketId) {
      await addAssetsToTicket(
        context,
        ticketId,
        assetIds,
        `Added to this ticket:\n\n${listOfRows(rows, publicUrl)}`,
      );
      links.push(...assetIds.map((assetId) => ({ assetId, ticketId })));
    } else
      drafts.push({
        ...ticketText(inquiry, rows, where, { publicUrl, path }),
        risk: inquiry.risk,
        ownerId,
        assetIds,
      });
  }
  links.push(...(await openAssetTickets(context, drafts)));
  await recordTickets(context, inquiry.keys[0], isOfOwner, links);
}

export const ticketJob: JobDefinition<TicketRequest> = {
  name: 'affected.tickets',
  lane: 'tasks',
  async run(run, request) {
    const { survey, subjects, path } = await subjectsToActOn(run.context, request);
    const read = rowReader(survey);
    const rows: AnswerRow[] = [];
    for (const batch of batchesOf(subjects)) rows.push(...(await read(run.context, batch)));
    const isOfOwner = request.per === 'OWNER';
    const groups = groupsOf(rows, (row) => (isOfOwner ? row.ownerId : row.assetId));
    let done = 0;
    for (const step of batchesOf(groups, isOfOwner ? 1 : TICKETS_PER_STEP)) {
      await run.transact((context) => openFor(context, survey.inquiry, path, step, isOfOwner));
      done += step.length;
      run.progress(done / groups.length, `${done} of ${groups.length} tickets`);
    }
  },
};

export async function openTicketsForAnswer(outer: Context, request: TicketRequest): Promise<Acted> {
  if (request.verdicts?.includes('NOT_AFFECTED'))
    throw new Refusal('An asset that is not affected needs no ticket.');
  const { survey, subjects, path } = await subjectsToActOn(outer, request);
  const { label, keys } = survey.inquiry;
  return transact(outer, async (context) => {
    const { size } = await lockUnticketed(
      context,
      keys,
      subjects.map(({ assetId }) => assetId),
    );
    if (size === 0) return { count: 0, job: null };
    await audit(context, 'affected.tickets', {
      title: label,
      verdicts: request.verdicts,
      per: request.per,
      count: size,
    });
    return {
      count: size,
      job: await enqueue(context, ticketJob, request, { title: `Tickets for ${label}`, path }),
    };
  });
}
