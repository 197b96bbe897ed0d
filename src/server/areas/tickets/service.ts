import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import type { TicketFilter } from '@/domain/ticket-filter';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { deleteFile, type Upload } from '../../files/files';
import { limitedText, requiredText } from '../../text-input';
import { loadAsset } from '../assets/graphql-types';
import type { Tag } from '../assets/tables';
import { deleteManualFindings, triageFindings } from '../scans/finding-service';
import { attach } from './attachment-service';
import { attachmentsOfTickets } from './attachment-store';
import { openTickets, revisionOf, saveRevisions } from './changes';
import { changeFields, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH, type TicketInput } from './field-change';
import { ticketCondition } from './filter';
import { findingsOfTickets, linkAsset } from './link-store';
import { idsWhere, pageOfTickets, type TicketListing } from './list-store';
import { lockPolicy, readPolicy } from './policy-store';
import * as store from './store';
import type { Ticket } from './tables';
import { tagsInUse } from './tag-store';

export type { TicketInput } from './field-change';
export { ticketsInOrder } from './list-store';

export async function listTickets(
  context: Context,
  filters: TicketFilter[],
  listing: TicketListing,
): Promise<Page<Ticket>> {
  requirePermission(context.access, 'READ');
  const filtered = filters.some((filter) => Object.values(filter).some((value) => value != null));
  return pageOfTickets(context, await ticketCondition(context, ...filters), listing, { filtered });
}

/** The ids of all visible tickets that match, oldest first unless an order is given. */
export async function matchingTicketIds(
  context: Context,
  filter: TicketFilter,
  listing: TicketListing = { orderBy: 'id' },
): Promise<number[]> {
  requirePermission(context.access, 'READ');
  return idsWhere(context, await ticketCondition(context, filter), listing);
}

/** The tags that tickets have, or those of them with one of the names. */
export function listTicketTags(context: Context, names: string[]): Promise<Tag[]> {
  requirePermission(context.access, 'READ');
  return tagsInUse(
    context,
    names.map((name) => fold(storable(name).trim())),
  );
}

export function getTicket(context: Context, key: string): Promise<Ticket> {
  requirePermission(context.access, 'READ');
  return store.getTicket(context, key);
}

/** Makes the same change to one batch of tickets, in one transaction. */
export function updateTickets(outer: Context, ids: number[], input: TicketInput): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const revisions = (await store.ticketsByIds(context, ids)).map((ticket) => revisionOf(ticket));
    await changeFields(context, await readPolicy(context), revisions, input);
    await saveRevisions(context, revisions);
  });
}

export function updateTicket(outer: Context, key: string, input: TicketInput): Promise<Ticket> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const { id } = await store.getTicket(context, key);
    await updateTickets(context, [id], input);
    return store.ticketById(context, id);
  });
}

export interface NewTicket {
  ticket: TicketInput;
  assetId?: number | null;
  attachments?: Upload[] | null;
}

export function createTicket(
  outer: Context,
  { ticket: input, assetId, attachments }: NewTicket,
): Promise<Ticket> {
  requirePermission(outer.access, 'WRITE');
  const title = requiredText('The title', input.title, MAX_TITLE_LENGTH);
  const description = limitedText('The description', input.description ?? '', MAX_TEXT_LENGTH);
  return transact(outer, async (context) => {
    const asset = await loadAsset(context, assetId ?? null);
    if (assetId != null && !asset) throw new Refusal('Asset not found', 'NOT_FOUND');
    if (!asset && context.access.ownerIds)
      throw new Refusal('Your access is limited to some owners, so choose one of their assets.');
    const priority = input.priority && { priority: input.priority, priorityEdited: true };
    const fields = {
      title,
      description,
      ownerId: asset?.ownerId ?? null,
      risk: input.riskRating ?? null,
      ...priority,
    };
    const [opened] = await openTickets(context, await readPolicy(context), [
      { fields, edits: [{ editType: 'CREATED', message: 'Opened the ticket.' }] },
    ]);
    const { id, key } = await store.ticketById(context, opened?.id);
    if (asset) await linkAsset(context, id, asset.id);
    for (const upload of attachments ?? []) await attach(context, key, upload);
    return updateTicket(context, key, { ...input, title: null, description: null });
  });
}

/** Findings entered by hand go with it. One that a scan finds again opens a new ticket. */
export function deleteTicket(outer: Context, key: string): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await lockPolicy(context);
    const ticket = await store.getTicket(context, key);
    const findingIds = (await findingsOfTickets(context, [ticket.id])).map(({ findingId }) => findingId);
    for (const { id } of await attachmentsOfTickets(context, [ticket.id])) await deleteFile(context, id);
    // The register loses the ticket's entries, and no finding may stay dismissed without one.
    await triageFindings(context, findingIds);
    await deleteManualFindings(context, findingIds);
    await store.deleteTickets(context, [ticket.id]);
    await audit(context, 'ticket.delete', { key: ticket.key, title: ticket.title });
  });
}
