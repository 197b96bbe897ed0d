import { makeStyles } from '@fluentui/react-components';
import { GlobeRegular, PhoneRegular, ServerRegular, ShoppingBagRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Stack } from '@/ui/detail-frame';
import { TabBar } from '@/ui/tab-bar';
import { AppScanForm } from './app-scan-form';
import { NetworkScanForm } from './network-scan-form';
import { BuildRequest } from './store/build-request';
import { StoreSearch } from './store/store-search';
import { type CredentialField, WebScanForm } from './web-scan-form';

const KINDS = [
  { id: 'app', label: 'Mobile app', icon: <PhoneRegular /> },
  { id: 'store', label: 'Store app', icon: <ShoppingBagRegular /> },
  { id: 'web', label: 'Website', icon: <GlobeRegular /> },
  { id: 'network', label: 'Network', icon: <ServerRegular /> },
];

const useStyles = makeStyles({ column: { maxWidth: '720px' } });

interface NewScanProps {
  urls: readonly string[];
  networks: readonly string[];
  /** Of those URLs and networks. */
  zone?: string;
  /** The asset whose build is asked for. */
  appAssetId?: number;
  credentialField: CredentialField;
}

export function NewScan({ urls, networks, zone, appAssetId, credentialField }: NewScanProps): ReactNode {
  const [kind, setKind] = useState(
    appAssetId ? 'store' : urls.length > 0 ? 'web' : networks.length > 0 ? 'network' : 'app',
  );
  const [previous, setPrevious] = useState(appAssetId);
  if (appAssetId !== previous) {
    setPrevious(appAssetId);
    if (appAssetId) setKind('store');
  }
  const [storeSeen, setStoreSeen] = useState(false);
  if (kind === 'store' && !storeSeen) setStoreSeen(true);
  return (
    <Stack gap={12} className={useStyles().column}>
      <TabBar label="Kind of target" tabs={KINDS} selected={kind} onSelect={setKind} />
      {/* All stay mounted, so a look at another tab loses nothing. */}
      <div hidden={kind !== 'app'}>
        <AppScanForm credentialField={credentialField} />
      </div>
      <div hidden={kind !== 'store'}>
        {appAssetId ? (
          <BuildRequest key={appAssetId} assetId={appAssetId} credentialField={credentialField} />
        ) : (
          storeSeen && <StoreSearch />
        )}
      </div>
      <div hidden={kind !== 'web'}>
        <WebScanForm initialUrls={urls} initialZone={zone} credentialField={credentialField} />
      </div>
      <div hidden={kind !== 'network'}>
        <NetworkScanForm initialNetworks={networks} initialZone={zone} />
      </div>
    </Stack>
  );
}
