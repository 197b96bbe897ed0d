import { ASSET_FILTER_FIELDS } from '@/domain/asset-filter';
import { FREE_TEXT } from '@/domain/filter';
import type { SearchArea, SearchField } from '@/ui/search-area';

function areaAt(path: string, context: string, noun: string, ...fields: SearchField[]): SearchArea {
  return {
    context,
    noun,
    path,
    within: path,
    permission: 'ATTACK_SURFACE_READ',
    fields: [{ name: FREE_TEXT, label: 'Search', type: 'string' }, ...fields],
  };
}

export const OWNER_SEARCH = areaAt(
  '/inventory/owners',
  'AssetOwnersSearch',
  'owners',
  ...ASSET_FILTER_FIELDS.filter(({ name }) => name === 'ownership'),
  { name: 'owner', label: 'Owner', type: 'multi-select', hint: 'That owner, and all beneath it' },
);

export const LOCATION_SEARCH = areaAt('/inventory/locations', 'AssetLocationsSearch', 'locations', {
  name: 'location',
  label: 'Location',
  type: 'multi-select',
  hint: 'That location, and all within it',
});

export const TAG_SEARCH = areaAt('/library/tags', 'TagsSearch', 'tags');
