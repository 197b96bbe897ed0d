import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { DEFAULT_OWNERS, type OwnershipType } from '@/domain/ownership';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { pageOf, type Page, type Paging } from '../../db/paging';
import { parseEmail } from '../accounts/credentials';
import { listMembers } from '../accounts/member-service';
import { requireCurator } from './details';
import type { Owner } from './tables';
import { checkedName, createNode, updateNode } from './tree-service';
import { listNodes } from './tree-store';

export interface OwnerInput {
  name?: string | null;
  ownershipType?: OwnershipType | null;
  parentId?: number | null;
  contactEmail?: string | null;
  contactUserId?: number | null;
  unassignParent?: boolean | null;
  unassignContactUser?: boolean | null;
}

export interface OwnerListing extends Paging {
  searches?: string[] | null;
  ownershipTypes?: OwnershipType[] | null;
  orderBy?: 'id' | 'name' | 'ownershipType' | null;
  sort?: 'ASC' | 'DESC' | null;
}

export async function listOwners(context: Context, listing: OwnerListing): Promise<Page<Owner>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const { searches, ownershipTypes, orderBy, sort } = listing;
  const owners = (await listNodes(context, 'owner')).filter(
    ({ foldedName, contactEmail, ownershipType }) =>
      (searches ?? []).every((text) => `${foldedName} ${contactEmail ?? ''}`.includes(fold(text))) &&
      (!ownershipTypes?.length || ownershipTypes.includes(ownershipType)),
  );
  if (orderBy === 'id') owners.sort((a, b) => a.id - b.id);
  if (orderBy === 'ownershipType') owners.sort((a, b) => a.ownershipType.localeCompare(b.ownershipType));
  return pageOf(sort === 'DESC' ? owners.reverse() : owners, listing);
}

async function contactsAndParent(
  context: Context,
  input: OwnerInput,
): Promise<Partial<Pick<Owner, 'parentId' | 'contactEmail' | 'contactUserId'>>> {
  requireCurator(context.access);
  const { contactEmail, contactUserId } = input;
  if (contactUserId != null && !(await listMembers(context)).some(({ id }) => id === contactUserId))
    throw new Refusal('Member not found', 'NOT_FOUND');
  return {
    parentId: input.unassignParent ? null : input.parentId,
    contactUserId: input.unassignContactUser ? null : contactUserId,
    contactEmail: contactEmail == null ? contactEmail : contactEmail.trim() ? parseEmail(contactEmail) : null,
  };
}

export async function createOwner(context: Context, input: OwnerInput): Promise<Owner> {
  const rest = await contactsAndParent(context, input);
  return createNode(context, 'owner', {
    ...rest,
    ...checkedName(input.name),
    ownershipType: input.ownershipType ?? 'INTERNAL',
  });
}

export async function updateOwner(context: Context, id: number, input: OwnerInput): Promise<Owner> {
  return updateNode(context, 'owner', id, {
    ...(await contactsAndParent(context, input)),
    ...(input.name != null && checkedName(input.name)),
    ownershipType: input.ownershipType ?? undefined,
  });
}

/** Makes whichever of INTERNAL and REJECTED is missing, and returns both. */
export async function createDefaultOwners(context: Context): Promise<Owner[]> {
  requireCurator(context.access);
  const existing = await listNodes(context, 'owner');
  const owners: Owner[] = [];
  for (const name of DEFAULT_OWNERS) {
    const found = existing.find(({ foldedName }) => foldedName === fold(name));
    owners.push(found ?? (await createOwner(context, { name, ownershipType: name })));
  }
  return owners;
}
