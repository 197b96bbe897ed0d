import { ArrowClockwiseRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { buildRequestPath, STORE_FACTS, WATCHED_STORES } from '@/domain/app-store';
import { newMonitorPath } from '@/domain/monitor';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { StoreAppCard } from '@/ui/store-app';
import { RelativeTime } from '@/ui/time';
import type { Asset } from './detail-queries';

const Refresh = graphql(`
  mutation RefreshStoreListing($listingId: Int!) {
    refreshStoreListing(listingId: $listingId) {
      listing {
        id
      }
    }
  }
`);

const Remove = graphql(`
  mutation RemoveStoreListing($listingId: Int!) {
    removeStoreListing(listingId: $listingId) {
      result
    }
  }
`);

export function StoreListing({
  asset,
  listing,
}: {
  asset: Asset;
  listing: Asset['storeListings'][number];
}): ReactNode {
  const { id: listingId, store, version, problem } = listing;
  const title = `${STORE_FACTS[store].label} listing`;
  const mayScan = usePermission('WRITE');
  const refresh = useGraphqlMutation(Refresh);
  const remove = useGraphqlMutation(Remove, { success: 'Listing removed' });
  const question = {
    title: `Remove the ${title}?`,
    message: 'The app stays in the inventory, and monitors no longer look the listing up.',
    confirmLabel: 'Remove',
  };
  const actions: Action[] = [
    {
      label: 'Look up now',
      icon: <ArrowClockwiseRegular />,
      disabled: refresh.isPending,
      run: () => refresh.mutate({ listingId }),
    },
    {
      label: 'Remove listing',
      icon: <DismissRegular />,
      run: async () => (await confirm(question)) && remove.mutate({ listingId }),
    },
  ];
  const controls = actions.map((action) => (
    <ActionButton
      key={action.label}
      iconOnly
      size="small"
      action={{ ...action, permission: 'ATTACK_SURFACE_AUDIT' }}
    />
  ));
  return (
    <Section title={title} controls={<Row gap={4}>{controls}</Row>}>
      <StoreAppCard app={listing} />
      {problem && <Notice type="error">{problem} The store may have a newer version than this.</Notice>}
      {version && version !== asset.version && (
        <Notice type="info" action={mayScan && <Link to={buildRequestPath(asset.id)}>Upload a build</Link>}>
          {asset.version
            ? `The last build scanned is version ${asset.version}.`
            : 'No build has been scanned.'}
        </Notice>
      )}
      <Row gap={16}>
        <Muted>
          Last read <RelativeTime time={listing.lastSeenTime} />
        </Muted>
        {mayScan && WATCHED_STORES.includes(store) && (
          <Link to={newMonitorPath(asset.id)}>Watch for new versions</Link>
        )}
      </Row>
    </Section>
  );
}
