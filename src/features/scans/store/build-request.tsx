import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { WATCHED_STORES } from '@/domain/app-store';
import { assetPath } from '@/domain/asset';
import { newMonitorPath } from '@/domain/monitor';
import { Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { StoreAppCard } from '@/ui/store-app';
import { AppScanForm } from '../app-scan-form';
import type { CredentialField } from '../web-scan-form';
import { ListedAppQuery } from './queries';

/** Asks for a build of one app of the inventory. */
export function BuildRequest({
  assetId,
  credentialField,
}: {
  assetId: number;
  credentialField: CredentialField;
}): ReactNode {
  const host = useHost();
  const query = useGraphql(ListedAppQuery, { assetId });
  const another = (
    <Button size="small" onClick={() => host.openLink('/scan/new')}>
      Choose another app
    </Button>
  );
  return (
    <Loaded query={query}>
      {({ ngAsset: { id, kind, key, version, storeListings } }) =>
        kind !== 'android' && kind !== 'ios' ? (
          <Notice type="error" action={another}>
            {key} is not an app.
          </Notice>
        ) : (
          <Stack gap={12}>
            <Section title="App" controls={another}>
              {storeListings.map((listing) => (
                <StoreAppCard key={listing.id} app={listing} />
              ))}
              <Notice type="info">
                Upload a build of {key}: Glacis never downloads from a store.{' '}
                {version
                  ? `The last build scanned is version ${version}.`
                  : 'The app is in the inventory, so this can wait.'}
              </Notice>
              <Row gap={16}>
                <Link to={assetPath({ id })}>Open in the inventory</Link>
                {storeListings.some(({ store }) => WATCHED_STORES.includes(store)) && (
                  <Link to={newMonitorPath(id)}>Watch for new versions</Link>
                )}
              </Row>
            </Section>
            <AppScanForm expected={{ assetType: kind, appId: key }} credentialField={credentialField} />
          </Stack>
        )
      }
    </Loaded>
  );
}
