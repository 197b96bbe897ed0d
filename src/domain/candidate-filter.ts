import { ASSET_FILTER_FIELDS, assetFilterOf, type AssetFilter } from './asset-filter';
import { Refusal } from './errors';
import {
  checkedFilter,
  choicesOf,
  fieldOf,
  optionsOf,
  valuesOf,
  type Filter,
  type FilterField,
} from './filter';
import {
  CANDIDATE_STATE_LABELS,
  CANDIDATE_STATES,
  CANDIDATE_TYPE_LABELS,
  type CandidateState,
} from './potential-node';
import { readSavedQuery } from './saved-query';

/** These test the candidate itself, as they would an asset. */
const OWN_FILTERS = [
  'searches',
  'excludeSearches',
  'ownerIds',
  'ownerNames',
  'excludeOwnerNames',
  'ownershipTypes',
  'excludeOwnershipTypes',
  'createdAfter',
  'createdBefore',
  'lastSeenAfter',
  'lastSeenBefore',
  'whoisRecords',
  'dnsRecords',
  'dnsRecordModifiedAfter',
  'dnsRecordModifiedBefore',
] as const;

/** A candidate is never scanned, so these test the assets that lead straight to it. */
export const PARENT_FILTERS = [
  'services',
  'excludeServices',
  'fingerprints',
  'fingerprintModifiedAfter',
  'fingerprintModifiedBefore',
  'certificateSerial',
  'certificateIssuer',
  'certificateSubject',
  'certificateValidityAfter',
  'certificateValidityBefore',
] as const;

export const SHARED_FILTERS = [...OWN_FILTERS, ...PARENT_FILTERS];

export type CandidateFilter<Time = Date | string> = Pick<
  AssetFilter<Time>,
  (typeof SHARED_FILTERS)[number]
> & {
  nodeIds?: number[] | null;
  nodeKeys?: string[] | null;
  nodeTypes?: string[] | null;
  excludeNodeTypes?: string[] | null;
  states?: CandidateState[] | null;
  thirdParty?: boolean | null;
  minScore?: number | null;
  maxScore?: number | null;
  depth?: number | null;
  limit?: number | null;
};

const number = (name: string, label: string): FilterField => ({ name, label, type: 'number' });

export const CANDIDATE_FILTER_FIELDS: readonly FilterField[] = [
  ...ASSET_FILTER_FIELDS.filter(({ name }) =>
    /^(search|asset|owner|ownership|(created|lastSeen)\w+|(whois|service|certificate|dns|fingerprint)\..*)$/.test(
      name,
    ),
  ),
  {
    name: 'type',
    label: 'Asset type',
    type: 'multi-select',
    excludable: true,
    options: optionsOf(CANDIDATE_TYPE_LABELS),
  },
  {
    name: 'state',
    label: 'State',
    type: 'single-select',
    options: optionsOf({ ...CANDIDATE_STATE_LABELS, all: 'All' }),
  },
  {
    name: 'thirdParty',
    label: 'Run by a third party',
    type: 'single-select',
    options: optionsOf({ true: 'Yes', false: 'No' }),
  },
  number('depth', 'Depth'),
  number('limit', 'Limit'),
  number('minScore', 'Min score'),
  number('maxScore', 'Max score'),
];

/** Turns the tags of the search box, or of a saved search, into the API's filter. */
export function candidateFilterOf(filters: readonly Filter[], now: Date): CandidateFilter<string> {
  const shared = assetFilterOf(filters, now);
  const last = (name: string): string | undefined => valuesOf(filters, name).at(-1);
  const whole = (name: string, round = Math.floor): number | undefined =>
    last(name) ? Math.max(-1e9, Math.min(1e9, round(Number(last(name))))) : undefined;
  const filter: CandidateFilter<string> = {
    ...Object.fromEntries(SHARED_FILTERS.map((name) => [name, shared[name]])),
    nodeKeys: shared.assetKeys,
    nodeTypes: shared.assetTypes,
    excludeNodeTypes: shared.excludeAssetTypes,
    states: last('state') === 'all' ? [...CANDIDATE_STATES] : choicesOf(filters, 'state', CANDIDATE_STATES),
    thirdParty: last('thirdParty') ? last('thirdParty') === 'true' : undefined,
    minScore: whole('minScore', Math.ceil),
    maxScore: whole('maxScore'),
    depth: whole('depth'),
    limit: whole('limit'),
  };
  return Object.fromEntries(
    Object.entries(filter).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value != null)),
  );
}

/** A rule's filter. One that is not known is refused, since dropping it would widen what the rule changes. */
export function candidateFilterOfQuery(query: string, now: Date): CandidateFilter<string> {
  const filters = readSavedQuery(query).map(({ name, value }) => {
    const field = fieldOf(CANDIDATE_FILTER_FIELDS, name);
    if (!field) throw new Refusal(`Candidates have no filter named "${name}".`);
    if (field.name === 'limit') throw new Refusal('A rule acts on all that match, so it takes no limit.');
    return checkedFilter(field, name.startsWith('!'), value);
  });
  return candidateFilterOf(filters, now);
}
