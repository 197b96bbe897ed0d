import { assetIdentity, nameOf, typeOf } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { OWNERSHIP_LABELS } from '@/domain/ownership';
import type { TableRow } from '@/formats/table-reader';
import type { Context } from '../../../context';
import { HIDDEN } from '../create-service';
import { saveAssets } from '../save';
import type { Location, Owner } from '../tables';
import { tagKey } from '../tag-service';
import { insertTags, tagsByNames } from '../tag-store';
import { createNode } from '../tree-service';
import { nodesNamed } from '../tree-store';
import { existingAssets } from '../write-store';
import type { Column } from './columns';
import { parseRow, type ParsedRow } from './row';

export interface ImportOptions {
  createOwner: boolean;
  createLocation: boolean;
  updateAssetIfExists: boolean;
}

export interface RowResult extends TableRow<Column> {
  outcome: 'created' | 'updated' | 'skipped' | 'refused';
  reason?: string;
  /** As understood. */
  asset?: string;
  type?: string;
}

interface Names {
  owners: Map<string, Owner>;
  locations: Map<string, Location>;
}

function refused(row: TableRow<Column>, error: unknown): RowResult {
  if (!(error instanceof Refusal)) throw error;
  return { ...row, outcome: 'refused', reason: error.message };
}

/** Gives the row's draft its owner and location. */
async function place(
  context: Context,
  row: ParsedRow,
  { owners, locations }: Names,
  options: ImportOptions,
): Promise<void> {
  const { owner: ownerName, location: locationName, ownership } = row;
  let owner = ownerName && owners.get(ownerName.foldedName);
  let location = locationName && locations.get(locationName.foldedName);
  if (!ownerName && context.access.ownerIds) throw new Refusal('Name one of your owners.');
  if (ownerName && !owner && !options.createOwner)
    throw new Refusal(
      `There is no owner named ${ownerName.name}. Create it, or let the import create owners.`,
    );
  if (locationName && !location && !options.createLocation)
    throw new Refusal(
      `There is no location named ${locationName.name}. Create it, or let the import create locations.`,
    );
  if (owner && ownership && owner.ownershipType !== ownership) {
    const [is, isNot] = [OWNERSHIP_LABELS[owner.ownershipType], OWNERSHIP_LABELS[ownership]];
    throw new Refusal(`The ownership of ${owner.name} is ${is}, not ${isNot}.`);
  }
  if (ownerName && !owner) {
    owner = await createNode(context, 'owner', { ...ownerName, ownershipType: ownership ?? 'INTERNAL' });
    owners.set(owner.foldedName, owner);
  }
  if (locationName && !location) {
    location = await createNode(context, 'location', locationName);
    locations.set(location.foldedName, location);
  }
  row.draft.ownerId = owner?.id;
  row.draft.locationId = location?.id;
}

async function tagIdsFor(context: Context, rows: ParsedRow[]): Promise<Map<string, number>> {
  const wanted = [
    ...new Map(
      rows
        .flatMap(({ tags = [] }) => tags)
        .reverse()
        .map((tag) => [tagKey(tag), tag]),
    ).values(),
  ];
  if (wanted.length === 0) return new Map();
  const found = await tagsByNames(context, wanted);
  if (found.length < wanted.length) await insertTags(context, wanted);
  const tags = found.length < wanted.length ? await tagsByNames(context, wanted) : found;
  return new Map(tags.map((tag) => [tagKey(tag), tag.id]));
}

async function listedIdentities(context: Context, rows: ParsedRow[]): Promise<Set<string>> {
  const found = await existingAssets(
    context,
    rows.map(({ draft }) => assetIdentity(draft.ref)),
  );
  return new Set(found.filter(({ listed }) => listed).map(({ identity }) => identity));
}

/** Lands the good rows of a batch, and gives each row its result, in order. Call it in a transaction. */
export async function landRows(
  context: Context,
  rows: TableRow<Column>[],
  options: ImportOptions,
): Promise<RowResult[]> {
  const results: RowResult[] = [];
  const parsed = rows.flatMap((row) => {
    try {
      return [Object.assign(parseRow(row), { row })];
    } catch (error) {
      results.push(refused(row, error));
      return [];
    }
  });
  const names: Names = {
    owners: await nodesNamed(
      context,
      'owner',
      parsed.flatMap(({ owner }) => owner?.foldedName ?? []),
    ),
    locations: await nodesNamed(
      context,
      'location',
      parsed.flatMap(({ location }) => location?.foldedName ?? []),
    ),
  };
  const kept = options.updateAssetIfExists ? undefined : await listedIdentities(context, parsed);
  const placed: typeof parsed = [];
  for (const one of parsed) {
    try {
      // A row that will be skipped must not create the owner, location or tags that it names.
      if (kept?.has(assetIdentity(one.draft.ref))) one.tags = undefined;
      else await place(context, one, names, options);
      kept?.add(assetIdentity(one.draft.ref));
      placed.push(one);
    } catch (error) {
      results.push(refused(one.row, error));
    }
  }
  const ids = await tagIdsFor(context, placed);
  const drafts = placed.map(({ draft, tags }) =>
    Object.assign(draft, { tagIds: tags?.flatMap((tag) => ids.get(tagKey(tag)) ?? []) }),
  );
  const saved = await saveAssets(context, drafts, { update: options.updateAssetIfExists });
  placed.forEach(({ row, draft: { ref } }, index) => {
    const { outcome = 'skipped' } = saved[index] ?? {};
    results.push(
      outcome === 'hidden'
        ? refused(row, new Refusal(HIDDEN))
        : Object.assign(row, { outcome, asset: nameOf(ref), type: typeOf(ref) }),
    );
  });
  return results.sort((a, b) => a.line - b.line);
}
