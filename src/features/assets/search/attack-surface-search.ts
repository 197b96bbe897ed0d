import { CANDIDATE_FILTER_FIELDS } from '@/domain/candidate-filter';
import { fieldOf } from '@/domain/filter';
import { DISCOVERY_PATH } from '@/domain/potential-node';
import type { SearchArea, SearchField } from '@/ui/search-area';
import { ASSET_SEARCH } from './asset-search';

const TABS = [
  'Asset',
  'Ownership',
  'Score & Depth',
  'Whois',
  'Services',
  'Certificate',
  'DNS',
  'Fingerprint',
];
const OF_THE_PARENT = /^(service|certificate|fingerprint)\./;

const HINTS: Partial<Record<string, string>> = {
  type: 'Filter by asset type like domain, ip or android',
  depth: 'At most this many steps from a confirmed asset',
  limit: 'Only this many, the highest scores first',
  minScore: 'From 0 to 100',
  maxScore: 'From 0 to 100',
};

const fields = CANDIDATE_FILTER_FIELDS.map((field): SearchField => {
  const { name } = field;
  const ofAssets = fieldOf(ASSET_SEARCH.fields, name);
  const hint = HINTS[name] ?? ofAssets?.hint;
  return {
    ...field,
    tab: field.type === 'number' ? 'Score & Depth' : (ofAssets?.tab ?? 'Asset'),
    hint: OF_THE_PARENT.test(name) && hint ? `${hint}, on the asset that led to it` : hint,
    // An asset is no candidate, so the inventory's names would match nothing.
    useOptions: name === 'asset' ? undefined : ofAssets?.useOptions,
    typedOnly: name === 'state',
  };
}).sort((a, b) => TABS.indexOf(a.tab ?? '') - TABS.indexOf(b.tab ?? ''));

export const ATTACK_SURFACE_SEARCH: SearchArea = {
  context: 'AttackSurfaceSearch',
  noun: 'candidates',
  path: DISCOVERY_PATH,
  within: DISCOVERY_PATH,
  permission: 'ATTACK_SURFACE_READ',
  fields,
  helpPath: '/docs/discovery',
};
