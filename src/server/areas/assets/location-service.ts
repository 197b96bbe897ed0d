import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { pageOf, type Page, type Paging } from '../../db/paging';
import { limitedText } from '../../text-input';
import { requireCurator } from './details';
import type { Location } from './tables';
import { checkedName, createNode, deleteNode, updateNode } from './tree-service';
import { getNode, listNodes } from './tree-store';

const MAX_AT_ONCE = 100;

export interface LocationInput {
  /** Names the one to update. */
  id?: number | null;
  name?: string | null;
  address?: string | null;
  parentId?: number | null;
  latitude?: number | null;
  longitude?: number | null;
}

export async function listLocations(
  context: Context,
  listing: Paging & { searches?: string[] | null },
): Promise<Page<Location>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const locations = (await listNodes(context, 'location')).filter(({ name, address }) =>
    (listing.searches ?? []).every((text) => fold(`${name} ${address}`).includes(fold(text))),
  );
  return pageOf(locations, {
    ...listing,
    numberElements: listing.numberElements ?? (listing.page ? null : -1),
  });
}

function checkedPlace({ address, parentId, latitude, longitude }: LocationInput): Partial<Location> {
  if (typeof latitude !== typeof longitude)
    throw new Refusal('Give both latitude and longitude, or neither.');
  if (Math.abs(latitude ?? 0) > 90 || Math.abs(longitude ?? 0) > 180)
    throw new Refusal('A latitude lies between -90 and 90, and a longitude between -180 and 180.');
  const text = address === undefined ? undefined : limitedText('The address', address ?? '', 500);
  return { address: text, parentId, latitude, longitude };
}

function requireFew(context: Context, items: unknown[]): void {
  requireCurator(context.access);
  if (items.length > MAX_AT_ONCE)
    throw new Refusal(`At most ${MAX_AT_ONCE} locations can be changed at once.`);
}

/** Creates those without an id and updates the others, all or none. */
export function saveLocations(outer: Context, inputs: LocationInput[]): Promise<Location[]> {
  requireFew(outer, inputs);
  return transact(outer, async (context) => {
    const saved: Location[] = [];
    for (const input of inputs) {
      const place = checkedPlace(input);
      saved.push(
        input.id == null
          ? await createNode(context, 'location', { ...place, ...checkedName(input.name) })
          : await updateNode(context, 'location', input.id, {
              ...place,
              ...(input.name != null && checkedName(input.name)),
            }),
      );
    }
    return saved;
  });
}

export async function deleteLocations(context: Context, ids: number[]): Promise<string> {
  requireFew(context, ids);
  for (const id of ids) await getNode(context, 'location', id);
  const messages: string[] = [];
  for (const id of new Set(ids)) messages.push(await deleteNode(context, 'location', id));
  return messages.join(' ');
}
