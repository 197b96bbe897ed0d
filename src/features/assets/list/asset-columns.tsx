import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { OwnerChain } from '@/ui/chips/owner-chain';
import { OwnershipChip } from '@/ui/chips/ownership-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { TagLine } from '@/ui/chips/tag-line';
import { Muted } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { RelativeTime } from '@/ui/time';
import { typeLabel } from '../asset-name';
import type { AssetRow } from '../asset-queries';
import { LiveChip } from '../live-chip';
import { PlaceMap, placeName } from '../map/place-map';

const useStyles = makeStyles({
  line: { display: 'flex', alignItems: 'center', gap: '4px', '& > span': { minWidth: 0 } },
  map: { flex: '0 0 56px', margin: '2px 4px 2px 0' },
  text: { overflow: 'hidden', textOverflow: 'ellipsis' },
});

function Whereabouts({ asset: { location, geolocations } }: { asset: AssetRow }): ReactNode {
  const styles = useStyles();
  const [place] = geolocations;
  if (!place) return location?.name;
  return (
    <div className={styles.line} title={placeName(place)}>
      <div className={styles.map}>
        <PlaceMap place={place} />
      </div>
      <span className={styles.text}>{location?.name ?? <Muted>{place.city ?? place.country}</Muted>}</span>
    </div>
  );
}

function timeColumn(
  id: 'createdTime' | 'modifiedTime' | 'lastSeenTime',
  header: string,
  optional?: boolean,
): Column<AssetRow> {
  return {
    id,
    header,
    width: 128,
    sortable: true,
    secondary: true,
    optional,
    cell: (asset) => asset[id] && <RelativeTime time={asset[id]} />,
  };
}

/** All but the name, which needs the icons of its page. */
export const ASSET_COLUMNS: Column<AssetRow>[] = [
  {
    id: 'type',
    header: 'Type',
    width: 92,
    sortable: true,
    secondary: true,
    cell: ({ kind, nodeType }) => typeLabel(nodeType ?? kind),
  },
  {
    id: 'status',
    header: 'Status',
    width: 104,
    secondary: true,
    cell: ({ live }) => <LiveChip live={live} />,
  },
  {
    id: 'riskRating',
    header: 'Risk',
    width: 104,
    sortable: true,
    cell: ({ riskRating }) => riskRating && <RiskChip risk={riskRating} />,
  },
  {
    id: 'owner',
    header: 'Owner',
    width: 130,
    sortable: true,
    secondary: true,
    cell: ({ owner }) => owner && <OwnerChain owner={owner} brief />,
  },
  {
    id: 'ownership',
    header: 'Ownership',
    width: 156,
    optional: true,
    cell: ({ owner }) => owner && <OwnershipChip ownership={owner.ownershipType} />,
  },
  {
    id: 'location',
    header: 'Location',
    width: 136,
    sortable: true,
    secondary: true,
    cell: (asset) => <Whereabouts asset={asset} />,
  },
  { id: 'tags', header: 'Tags', width: 170, secondary: true, cell: ({ tags }) => <TagLine tags={tags} /> },
  {
    id: 'note',
    header: 'Note',
    optional: true,
    cell: ({ note }) => note && <span title={note}>{note}</span>,
  },
  timeColumn('lastSeenTime', 'Last seen', true),
  timeColumn('createdTime', 'Created', true),
  timeColumn('modifiedTime', 'Modified', true),
];
