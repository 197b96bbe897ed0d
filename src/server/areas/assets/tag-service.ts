import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { describeTag } from '@/domain/tag-text';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { limitedText, requiredText } from '../../text-input';
import { checkedColour, requireCurator } from './details';
import type { Tag } from './tables';
import * as store from './tag-store';

export const MAX_TAGS_AT_ONCE = 100;

export interface TagInput {
  name: string;
  value?: string | null;
  description?: string | null;
  icon?: string | null;
  color?: string | null;
}

export const tagKey = (tag: Pick<Tag, 'foldedName' | 'foldedValue'>): string =>
  `${tag.foldedName}\n${tag.foldedValue}`;

const oneLine = (text: string): string => storable(text).replace(/[\r\n]+/g, ' ');

function checkedTag(input: TagInput): store.NewTag {
  const name = requiredText("A tag's name", oneLine(input.name), 100);
  const value = limitedText("A tag's value", oneLine(input.value ?? ''), 300);
  return {
    name,
    value,
    foldedName: fold(name),
    foldedValue: fold(value),
    description: limitedText("A tag's description", input.description ?? '', 1000),
    icon: limitedText("A tag's icon", input.icon ?? '', 50) || null,
    color: input.color ? checkedColour(input.color) : null,
  };
}

export function checkedTags(inputs: TagInput[]): store.NewTag[] {
  if (inputs.length > MAX_TAGS_AT_ONCE)
    throw new Refusal(`At most ${MAX_TAGS_AT_ONCE} tags can be given at once.`);
  return inputs.map(checkedTag);
}

/** Those of the tags that exist. Letter case does not count. */
export async function findTags(context: Context, inputs: TagInput[]): Promise<Tag[]> {
  return inputs.length > 0 ? store.tagsByNames(context, checkedTags(inputs)) : [];
}

/** The tags, each once; missing ones are made. The caller has checked the permission to tag, and audits it. */
export async function ensureTags(context: Context, inputs: TagInput[]): Promise<Tag[]> {
  if (inputs.length > 0) await store.insertTags(context, checkedTags(inputs));
  return findTags(context, inputs);
}

export function listTags(context: Context, listing: store.TagListing): Promise<Page<Tag>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.listTags(context, listing);
}

const taken = (tag: store.NewTag): Refusal =>
  new Refusal(`The tag ${describeTag(tag)} exists already.`, 'CONFLICT');

export function createTag(outer: Context, input: TagInput): Promise<Tag> {
  requireCurator(outer.access);
  return transact(outer, async (context) => {
    const values = checkedTag(input);
    const [tag] = await store.insertTags(context, [values]);
    if (!tag) throw taken(values);
    await audit(context, 'tag.create', { tag: describeTag(tag) });
    return tag;
  });
}

export function updateTag(outer: Context, id: number, input: TagInput): Promise<Tag> {
  requireCurator(outer.access);
  return transact(outer, async (context) => {
    const [before] = await store.tagsByIds(context, [id]);
    if (!before) throw new Refusal('Tag not found', 'NOT_FOUND');
    const values = checkedTag({ ...before, ...input });
    if ((await store.tagsByNames(context, [values])).some((other) => other.id !== id)) throw taken(values);
    await audit(context, 'tag.update', { from: describeTag(before), to: describeTag(values) });
    return store.updateTag(context, id, values);
  });
}

/** Takes the tags off every asset and ticket. Without ids, deletes those that nothing has. */
export function deleteTags(outer: Context, ids?: number[]): Promise<string> {
  requireCurator(outer.access);
  return transact(outer, async (context) => {
    const deleted = await store.deleteTags(context, ids);
    if (ids && deleted.length < new Set(ids).size) throw new Refusal('Tag not found', 'NOT_FOUND');
    await audit(context, 'tag.delete', { tags: deleted.map(describeTag) });
    return `${deleted.length} ${deleted.length === 1 ? 'tag was' : 'tags were'} deleted.`;
  });
}
