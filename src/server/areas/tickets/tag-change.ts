import { Refusal } from '@/domain/errors';
import { describeTag } from '@/domain/tag-text';
import type { Context } from '../../context';
import type { Tag } from '../assets/tables';
import { ensureTags, findTags, MAX_TAGS_AT_ONCE, type TagInput } from '../assets/tag-service';
import { byTicket } from './by-ticket';
import type { Revision } from './changes';
import { attachTags, detachTags, tagsOfTickets, type Tagging } from './tag-store';

export interface TagChanges {
  /** Replaces them all. */
  tags?: TagInput[] | null;
  addTags?: TagInput[] | null;
  removeTags?: TagInput[] | null;
}

const without = (tags: Tag[], others: Tag[]): Tag[] =>
  tags.filter((tag) => !others.some(({ id }) => id === tag.id));

export async function changeTags(
  context: Context,
  revisions: Revision[],
  { tags, addTags, removeTags }: TagChanges,
): Promise<void> {
  if (!tags && !addTags?.length && !removeTags?.length) return;
  const wanted = await ensureTags(context, [...(tags ?? []), ...(addTags ?? [])]);
  const unwanted = await findTags(context, removeTags ?? []);
  const present = byTicket(
    await tagsOfTickets(
      context,
      revisions.map(({ ticket }) => ticket.id),
    ),
  );
  const attached: Tagging[] = [];
  const detached: Tagging[] = [];
  for (const { ticket, edits } of revisions) {
    const before = present.get(ticket.id) ?? [];
    const after = without([...wanted, ...(tags ? [] : without(before, wanted))], unwanted);
    if (after.length > Math.max(MAX_TAGS_AT_ONCE, before.length))
      throw new Refusal(`A ticket holds at most ${MAX_TAGS_AT_ONCE} tags.`);
    const note = (verb: string, changed: Tag[], taggings: Tagging[]): void => {
      taggings.push(...changed.map(({ id }) => ({ ticketId: ticket.id, tagId: id })));
      if (changed.length > 0)
        edits.push({ editType: 'TAGS', message: `${verb} ${changed.map(describeTag).join(', ')}.` });
    };
    note('Tagged', without(after, before), attached);
    note('Untagged', without(before, after), detached);
  }
  await attachTags(context, attached);
  await detachTags(context, detached);
}
