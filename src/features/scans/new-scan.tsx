import { makeStyles, Tab, TabList } from '@fluentui/react-components';
import { GlobeRegular, PhoneRegular, ServerRegular, ShoppingBagRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Stack } from '@/ui/detail-frame';
import { AppScanForm } from './app-scan-form';
import { NetworkScanForm } from './network-scan-form';
import { BuildRequest } from './store/build-request';
import { StoreSearch } from './store/store-search';
import { type CredentialField, WebScanForm } from './web-scan-form';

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
      <TabList
        style={{ flexWrap: 'wrap' }}
        selectedValue={kind}
        onTabSelect={(_event, { value }) => setKind(String(value))}
      >
        <Tab value="app" icon={<PhoneRegular />}>
          Mobile app
        </Tab>
        <Tab value="store" icon={<ShoppingBagRegular />}>
          Store app
        </Tab>
        <Tab value="web" icon={<GlobeRegular />}>
          Website
        </Tab>
        <Tab value="network" icon={<ServerRegular />}>
          Network
        </Tab>
      </TabList>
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
