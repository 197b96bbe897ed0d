// Owners and locations are both trees of uniquely named nodes.
import { sql, type Insertable, type Selectable, type Updateable } from 'kysely';
import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import type { Tables } from '../../db/tables';

export type Tree = 'owner' | 'location';
export type Node<Name extends Tree> = Selectable<Tables[Name]>;

/** The nodes that the caller may see, by name. */
export async function listNodes<Name extends Tree>(
  { db, access }: Context,
  tree: Name,
  ids?: number[],
): Promise<Node<Name>[]> {
  const among = (chosen?: number[] | null): ReturnType<typeof sql> =>
    chosen ? sql`id = any(${chosen})` : sql`true`;
  const { rows } = await sql<Node<Name>>`
    select * from ${sql.table(tree)} where organisation_id = ${access.organisationId}
      and ${among(ids)} and ${among(tree === 'owner' ? access.ownerIds : null)}
    order by folded_name`.execute(db);
  return rows;
}

export async function getNode<Name extends Tree>(
  context: Context,
  tree: Name,
  id: number,
): Promise<Node<Name>> {
  const [node] = await listNodes(context, tree, [id]);
  if (!node) throw new Refusal(`${tree === 'owner' ? 'Owner' : 'Location'} not found`, 'NOT_FOUND');
  return node;
}

/** Makes changes of the tree take turns, so that two moves cannot make a cycle between them. */
export async function lockTree({ db, access }: Context, tree: Tree): Promise<void> {
  await lockUntilCommit(db, tree, access.organisationId);
}

export async function insertNode<Name extends Tree>(
  { db, access }: Context,
  tree: Name,
  values: Omit<Insertable<Tables[Name]>, 'organisationId'>,
): Promise<Node<Name>> {
  const row = { ...values, organisationId: access.organisationId } as Insertable<Tables[Tree]>;
  return (await db
    .insertInto(tree as Tree)
    .values(row)
    .returningAll()
    .executeTakeFirstOrThrow()) as Node<Name>;
}

export async function updateNode<Name extends Tree>(
  { db, access }: Context,
  tree: Name,
  id: number,
  values: Updateable<Tables[Name]>,
): Promise<Node<Name>> {
  return (await db
    .updateTable(tree as Tree)
    .set({ ...values, modifiedTime: new Date() })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()) as Node<Name>;
}

/** Its children move up to its parent. */
export async function deleteNode(
  { db, access }: Context,
  tree: Tree,
  { id, parentId }: Node<Tree>,
): Promise<void> {
  const { organisationId } = access;
  await db
    .updateTable(tree)
    .set({ parentId })
    .where('organisationId', '=', organisationId)
    .where('parentId', '=', id)
    .execute();
  await db.deleteFrom(tree).where('organisationId', '=', organisationId).where('id', '=', id).execute();
}

/** The members to whom each owner itself is granted. */
export async function grantees({ db, access }: Context, ownerIds: number[]): Promise<{ ownerId: number }[]> {
  const { rows } = await sql<{ ownerId: number }>`
    select owner_id from membership, unnest(owner_ids) as owner_id
    where organisation_id = ${access.organisationId} and owner_id = any(${ownerIds})`.execute(db);
  return rows;
}

/** By folded name. */
export async function nodesNamed<Name extends Tree>(
  { db, access }: Context,
  tree: Name,
  foldedNames: string[],
): Promise<Map<string, Node<Name>>> {
  if (foldedNames.length === 0) return new Map();
  const { rows } = await sql<Node<Name> & { id: number; foldedName: string }>`
    select * from ${sql.table(tree)}
    where organisation_id = ${access.organisationId} and folded_name = any(${[...new Set(foldedNames)]})`.execute(
    db,
  );
  const mine = rows.filter(({ id }) => tree !== 'owner' || (access.ownerIds?.includes(id) ?? true));
  return new Map(mine.map((node) => [node.foldedName, node]));
}
