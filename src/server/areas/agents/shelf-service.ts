import type { AgentTarget } from '@/domain/agent';
import { agentKeyOf, BUILT_IN_PREFIX, parseAgentKey, type AgentShelf } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { pageOf, type Page, type Paging } from '../../db/paging';
import { limitedText } from '../../text-input';
import { ownAgents } from './agent-store';
import { PACKS, type Pack } from './built-in';
import { findShelved, searchShelves, type Shelved } from './shelf-store';
import type { Agent } from './tables';

export type StoreEntry = Pack | Shelved;

export const isPack = (entry: StoreEntry): entry is Pack => 'runs' in entry;

export function keyOf(entry: StoreEntry): string {
  return agentKeyOf(isPack(entry) ? { prefix: BUILT_IN_PREFIX, name: entry.name } : entry);
}

export function outlineOf(entry: StoreEntry): Pick<Pack, 'description' | 'targets'> {
  return isPack(entry) ? entry : entry.definition;
}

/** All that a search looks through. */
export function searchTextOf(
  key: string,
  description: string,
  checks: { id: string; title: string }[],
): string {
  return storable([key, description, ...checks.flatMap(({ id, title }) => [id, title])].join('\n'));
}

export interface StoreFilter extends Paging {
  search?: string | null;
  shelf?: AgentShelf | null;
  target?: AgentTarget | null;
}

function isOn(shelf: AgentShelf, entry: StoreEntry): boolean {
  if (isPack(entry)) return shelf === 'BUILT_IN';
  if (shelf === 'ENABLED') return entry.arguments !== null;
  return shelf === (entry.isOwn ? 'OWN' : 'OTHERS');
}

export async function searchStore(context: Context, filter: StoreFilter): Promise<Page<StoreEntry>> {
  requirePermission(context.access, 'READ');
  const { search, shelf, target } = filter;
  const words =
    limitedText('A search', storable(search ?? ''), 200)
      .toLowerCase()
      .match(/\S+/g) ?? [];
  const packs = PACKS.filter((pack) => {
    const text = searchTextOf(keyOf(pack), pack.description, pack.checks).toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const entries = [...(await searchShelves(context, words)), ...packs].filter(
    (entry) => (!shelf || isOn(shelf, entry)) && (!target || outlineOf(entry).targets.includes(target)),
  );
  return pageOf(entries, filter);
}

const notFound = (): Refusal => new Refusal('Agent not found', 'NOT_FOUND');

export async function getEntry(context: Context, key: string, version?: string | null): Promise<StoreEntry> {
  requirePermission(context.access, 'READ');
  const named = parseAgentKey(key);
  if (!named) throw notFound();
  const mayBePack = (named.prefix ?? BUILT_IN_PREFIX) === BUILT_IN_PREFIX;
  const entry =
    (await findShelved(context, named, version && storable(version))) ??
    PACKS.find(({ name }) => mayBePack && name === named.name);
  if (!entry) throw notFound();
  return entry;
}

export async function getPublished(context: Context, key: string, version?: string | null): Promise<Shelved> {
  const entry = await getEntry(context, key, version);
  if (isPack(entry))
    throw new Refusal("A built-in pack has no settings. A scan's profile decides whether it runs.");
  return entry;
}

export async function getOwnAgent(context: Context, key: string): Promise<Agent> {
  const [agent] = await ownAgents(context, [(await getPublished(context, key)).agentId]);
  if (!agent) throw new Refusal('Only the organisation that published an agent can do this.', 'FORBIDDEN');
  return agent;
}
