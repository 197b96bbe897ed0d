import { createFileRoute, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { ASSET_KINDS } from '@/domain/asset';
import { AssetDetail } from '@/features/assets/detail/asset-detail';
import { BuildTable } from '@/features/scans/builds/build-table';
import { ScanTable } from '@/features/scans/scan-table';
import { AssetThreats } from '@/features/threats/threat-table';
import { useAssetThreats } from '@/features/threats/threats';
import { TicketTable } from '@/features/tickets/ticket-table';
import { useListView } from '@/ui/table/use-list-view';
import { NotFoundPage } from '../../../error-pages';
import { recordId } from '../../../record-id';
import { useSettings } from '../../../use-settings';

export const Route = createFileRoute('/inventory/assets/$kindOrId/{-$id}')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function AssetPage({ assetId }: { assetId: number }): ReactNode {
  const view = useListView({ by: 'createdTime', descending: true });
  const mayRead = usePermission('READ');
  const work = {
    threats: { ...useAssetThreats(assetId, mayRead), content: <AssetThreats assetId={assetId} /> },
    tickets: <TicketTable filter={{ assetId }} />,
    scans: <ScanTable filters={[{ name: 'assetId', value: String(assetId) }]} view={view} />,
    builds: <BuildTable assetId={assetId} />,
  };
  return <AssetDetail assetId={assetId} settings={useSettings()} work={mayRead ? work : undefined} />;
}

/** `/7` and `/domain/7` are an asset, and `/domain` is the list of that type. */
function Page(): ReactNode {
  const { kindOrId, id } = Route.useParams();
  const kind = ASSET_KINDS.find((one) => one === kindOrId);
  if (kind && !id) return <Navigate to="/inventory/assets" search={{ type: kind }} replace />;
  const assetId = kind ? recordId(id) : !id && recordId(kindOrId);
  return assetId ? <AssetPage key={assetId} assetId={assetId} /> : <NotFoundPage />;
}
