import { Button } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import type { AssetFilter } from '@/domain/asset-filter';
import { counted } from '@/domain/wording';
import { Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { LazyMap } from '@/ui/map/lazy-map';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { useListView } from '@/ui/table/use-list-view';
import { AssetTable } from '../list/asset-table';

const MapQuery = graphql(`
  query AssetMap($filter: AssetFilter) {
    assetMap(filter: $filter) {
      latitude
      longitude
      label
      count
      locationId
      assetIds
    }
  }
`);

type Spot = ResultOf<typeof MapQuery>['assetMap'][number];

const nameOf = ({ label, latitude, longitude }: Spot): string => label || `${latitude}, ${longitude}`;
const keyOf = ({ latitude, longitude, label }: Spot): string => `${latitude},${longitude} ${label}`;

function SpotAssets({
  spot,
  filter,
  onClose,
}: {
  spot: Spot;
  filter: AssetFilter<string>;
  onClose: () => void;
}): ReactNode {
  const { locationId, assetIds, count } = spot;
  const isCut = !locationId && assetIds.length < count;
  return (
    <Section
      bare
      title={`${isCut ? `The first ${assetIds.length} assets` : 'Assets'} in ${nameOf(spot)}`}
      controls={
        <Button
          appearance="subtle"
          size="small"
          icon={<DismissRegular />}
          aria-label="Close the list"
          onClick={onClose}
        />
      }
    >
      <AssetTable
        filter={
          locationId ? { ...filter, locationNames: null, assetLocationIds: [locationId] } : { assetIds }
        }
        view={useListView()}
        empty={null}
      />
    </Section>
  );
}

/** The map fills the window, so a pin's list would open out of sight. */
function bringIntoView(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: 'center' });
}

export function AssetMap({ filter }: { filter: AssetFilter<string> }): ReactNode {
  const query = useGraphql(MapQuery, { filter }, { keepPrevious: true });
  const [picked, setPicked] = useState<string>();
  const spot = query.data?.assetMap.find((one) => keyOf(one) === picked);
  return (
    <Loaded query={query}>
      {({ assetMap: spots }) => (
        <>
          {spots.length === 0 && (
            <Notice type="info">
              No asset here has a known place. Give each a{' '}
              <Link to="/inventory/locations" appearance="inline">
                location
              </Link>{' '}
              that has coordinates.
            </Notice>
          )}
          <LazyMap
            label="Map of the assets"
            height="max(320px, 100vh - 420px)"
            pins={spots.map((one) => ({
              latitude: one.latitude,
              longitude: one.longitude,
              count: one.count,
              label: `${nameOf(one)}: ${counted(one.count, 'asset')}`,
            }))}
            onPick={(index) => setPicked(spots[index] && keyOf(spots[index]))}
          />
          {spot && (
            <div key={picked} ref={bringIntoView}>
              <SpotAssets spot={spot} filter={filter} onClose={() => setPicked(undefined)} />
            </div>
          )}
          {!spot && spots.length > 0 && <Muted>Choose a pin to list its assets.</Muted>}
        </>
      )}
    </Loaded>
  );
}
