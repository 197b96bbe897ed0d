import { z } from 'zod';
import { assetPath, domainsAbove, typeOf } from '@/domain/asset';
import { parseAsset } from '@/domain/asset-input';
import { FIELD_NAMES } from '@/domain/asset-query/query';
import { describeRecord, recordsOfType } from '@/domain/asset-records';
import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { describeTag } from '@/domain/tag-text';
import { OPEN_STATUSES, ticketPath } from '@/domain/ticket';
import { can } from '../../../access';
import type { Context } from '../../../context';
import { createAssets } from '../../assets/create-service';
import { editAssets } from '../../assets/edit-service';
import { callersOf } from '../../assets/graph/relatives';
import { loadOwner } from '../../assets/graphql-owners';
import { loadHistory } from '../../assets/graphql-records';
import { loadTags } from '../../assets/graphql-types';
import { displayName } from '../../assets/names';
import { listOwners } from '../../assets/owner-service';
import { findAssets, getAsset, listAssets } from '../../assets/service';
import type { Asset, Owner } from '../../assets/tables';
import { listTickets } from '../../tickets/service';
import { link, LIST_SIZE, listing, plain } from '../markdown';
import type { RecordLink } from '../tables';
import { anyOf, defineTool, SHOW, type Answer } from '../tool';

const assetRecord = (asset: Asset): RecordLink => ({
  label: displayName(asset),
  path: assetPath(asset),
});

const liveness = ({ live }: Asset): string => (live === null ? 'never scanned' : live ? 'live' : 'dead');

const WhichAsset = z.object({
  assetId: z.int32().optional(),
  name: z.string().optional().describe('A host, address or app id, where the id is not known'),
});

async function findAsset(
  context: Context,
  { assetId, name = '' }: z.output<typeof WhichAsset>,
): Promise<Asset | undefined> {
  if (assetId) return getAsset(context, assetId);
  return name ? (await listAssets(context, { assetKeys: [name] }, { numberElements: 1 })).rows[0] : undefined;
}

const searchAssets = defineTool({
  name: 'search_assets',
  description: `Lists assets. \`query\` is conditions such as service.port = 22 AND owner != 'Web', with = != ~= (regular expression) < >, AND, OR and brackets. Fields: ${FIELD_NAMES.join(', ')}.`,
  permission: 'ATTACK_SURFACE_READ',
  input: z.object({
    search: z.string().optional().describe('Part of the name'),
    query: z.string().optional(),
  }),
  examples: ['List our assets', 'Which assets have port 443 open?', "/assets tag = 'env:prod'"],
  phrases: [
    {
      pattern: anyOf('/assets', `${SHOW}(?:assets|inventory)`, 'how many assets(?: do we have| are there)?'),
      input: () => ({}),
    },
    { pattern: /^\/assets (?<query>.*[=<>].*)$/i, input: ({ query }) => ({ query }) },
    { pattern: /^(?:\/assets|(?:find|search) assets?) (?<search>.+)$/i, input: ({ search }) => ({ search }) },
    {
      pattern: anyOf(`${SHOW}(?<state>live|dead) assets`),
      input: ({ state = '' }) => ({ query: `live = ${fold(state) === 'live'}` }),
    },
    {
      pattern: anyOf(`${SHOW}(?<type>domain|subdomain|ip)s`),
      input: ({ type }) => ({ query: `type = '${type}'` }),
    },
    {
      pattern: anyOf(`${SHOW}(?:mobile )?apps`),
      input: () => ({ query: "type = 'android' OR type = 'ios'" }),
    },
    {
      pattern: anyOf('(?:which|what) (?:assets|hosts) (?:have|has|expose) port (?<port>\\d{1,5})(?: open)?'),
      input: ({ port }) => ({ query: `service.port = ${port}` }),
    },
    {
      pattern: anyOf('(?:which|what) (?:assets|hosts) (?:run|use) (?<name>[\\w.-]+)'),
      input: ({ name }) => ({ query: `fingerprint.name = '${name}'` }),
    },
  ],
  async run(context, { search, query }) {
    const filter = { searches: search ? [search] : [], searchQuery: query };
    const page = await listAssets(context, filter, { numberElements: LIST_SIZE });
    const asked = [search, query].filter(Boolean).join(' and ');
    return listing(page, { noun: 'asset', which: asked && ` matching ${plain(asked)}` }, (asset) => ({
      record: assetRecord(asset),
      detail: `${typeOf(asset)}, ${liveness(asset)}`,
    }));
  },
});

async function describeAbsent(context: Context, name: string): Promise<Answer> {
  const above = await findAssets(context, domainsAbove(parseAsset(`//${name}`)));
  const records = above.map(assetRecord);
  const under = records.length > 0 ? ` It lies under ${records.map(link).join(' and ')}.` : '';
  return { text: `${plain(name)} is not in the inventory.${under}`, records };
}

const describeAsset = defineTool({
  name: 'describe_asset',
  description: "Gives an asset's owner, tags, services, technologies and open tickets.",
  permission: 'ATTACK_SURFACE_READ',
  input: WhichAsset,
  examples: ['Who owns example.com?'],
  phrases: [
    {
      pattern: anyOf(
        '/asset',
        '(?:what do we know about|who owns|describe|tell me about) this(?: site| asset| host| app| domain)?',
        'is this(?: site)? (?:ours|in (?:the|our) inventory)',
      ),
      input: (_parts, { assetId, host }) => (assetId ? { assetId } : host ? { name: host } : undefined),
    },
    {
      pattern: /^(?:\/asset|what do we know about|who owns|describe|tell me about) (?<name>\S+[.:]\S+)$/i,
      input: ({ name }) => ({ name }),
    },
  ],
  async run(context, which) {
    const asset = await findAsset(context, which);
    if (!asset) return describeAbsent(context, which.name ?? '');
    const all = (await loadHistory(context, asset.historyId))?.records ?? [];
    const current = all.filter(({ historyStatus }) => historyStatus !== 'REMOVED');
    const facts = Object.entries({
      Owner: [(await loadOwner(context, asset.ownerId))?.name ?? 'nobody'],
      Tags: (await loadTags(context, asset.id)).map(describeTag),
      Services: recordsOfType(current, 'service').map(describeRecord),
      Technologies: recordsOfType(current, 'fingerprint').map(describeRecord),
      'Called by': (await callersOf(context, asset)).map(displayName),
    }).flatMap(([label, values]) =>
      values.length > 0 ? [`- ${label}: ${plain(values.slice(0, 20).join(', '))}`] : [],
    );
    const record = assetRecord(asset);
    const text = [`${link(record)} (${typeOf(asset)}, ${liveness(asset)})`, '', ...facts].join('\n');
    if (!can(context.access, 'READ')) return { text, records: [record] };
    const tickets = listing(
      await listTickets(context, [{ assetId: asset.id, statuses: [...OPEN_STATUSES] }], {
        numberElements: LIST_SIZE,
        orderBy: 'urgency',
      }),
      { noun: 'open ticket' },
      ({ key, title }) => ({ record: { label: key, path: ticketPath(key) }, detail: title }),
    );
    return { text: `${text}\n\n${tickets.text}`, records: [record, ...(tickets.records ?? [])] };
  },
});

const addAsset = defineTool({
  name: 'add_asset',
  description: 'Proposes to add a domain or an address to the inventory.',
  permission: 'ATTACK_SURFACE_AUDIT',
  input: z.object({ name: z.string() }),
  examples: ['Add example.com'],
  phrases: [
    {
      pattern: /^\/?add (?<name>\S+[.:]\S+)(?: to (?:the|our) inventory)?$/i,
      input: ({ name }) => (name ? { name } : undefined),
    },
    {
      pattern: anyOf('add this(?: site)?(?: to (?:the|our) inventory)?'),
      input: (_parts, { host }) => (host ? { name: host } : undefined),
    },
  ],
  propose: async (_context, { name }) => `Add ${displayName(parseAsset(name))} to the inventory.`,
  async run(context, { name }) {
    const { assets, errors, createdCount } = await createAssets(context, [{ text: name }]);
    if (!assets[0]) throw new Refusal(errors[0]?.message ?? 'Failed to create assets');
    return { text: `${link(assetRecord(assets[0]))} ${createdCount ? 'was added' : 'was there already'}.` };
  },
});

const Ownership = WhichAsset.extend({ owner: z.string().describe("The owner's name") });

async function assetAndOwner(context: Context, input: z.output<typeof Ownership>): Promise<[Asset, Owner]> {
  const asset = await findAsset(context, input);
  if (!asset) throw new Refusal('Asset not found', 'NOT_FOUND');
  const { rows } = await listOwners(context, { numberElements: -1 });
  const owner = rows.find(({ foldedName }) => foldedName === fold(input.owner));
  if (!owner) throw new Refusal(`There is no owner named ${input.owner}.`, 'NOT_FOUND');
  return [asset, owner];
}

const setOwner = defineTool({
  name: 'set_asset_owner',
  description: 'Proposes to give an asset to an owner.',
  permission: 'ATTACK_SURFACE_AUDIT',
  input: Ownership,
  examples: [],
  phrases: [
    {
      pattern: /^set (?:the )?owner of (?<name>\S+) to (?<owner>.+)$/i,
      input: ({ name, owner }) => (owner ? { name, owner } : undefined),
    },
  ],
  async propose(context, input) {
    const [asset, owner] = await assetAndOwner(context, input);
    return `Make ${owner.name} the owner of ${displayName(asset)}.`;
  },
  async run(context, input) {
    const [asset, owner] = await assetAndOwner(context, input);
    await editAssets(context, [asset.id], { ownerId: owner.id });
    return { text: `${link(assetRecord(asset))} now belongs to ${plain(owner.name)}.` };
  },
});

export const assetTools = [searchAssets, describeAsset, addAsset, setOwner];
