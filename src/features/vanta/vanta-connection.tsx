import { ArrowSyncRegular, EditRegular, PlugDisconnectedRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { VANTA_REGION_LABELS, VANTA_RESOURCE_FACTS, VANTA_RESOURCES } from '@/domain/vanta';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { alerts } from '@/ui/alerts';
import { RiskChip } from '@/ui/chips/risk-chip';
import { confirm } from '@/ui/confirm';
import { Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { RelativeTime } from '@/ui/time';
import { useAuthorisation } from './use-authorisation';
import type { VantaConfiguration } from './vanta';

const Sync = graphql(`
  mutation SyncVanta {
    syncVanta {
      result
    }
  }
`);

const Delete = graphql(`
  mutation DeleteVantaIntegration {
    deleteVantaIntegration {
      warning
    }
  }
`);

function countsOf({ lastSync }: VantaConfiguration): Record<string, ReactNode> {
  return Object.fromEntries(
    VANTA_RESOURCES.map((kind) => {
      const { count, sent } = lastSync?.counts.find(({ resource }) => resource === kind) ?? {};
      const figure = count?.toLocaleString('en');
      const shown =
        figure &&
        (sent ? (
          `${figure} sent`
        ) : (
          <Muted>{count ? `${figure} left out` : 'Not sent'}: no resource ID</Muted>
        ));
      return [VANTA_RESOURCE_FACTS[kind].label, shown];
    }),
  );
}

function NextSync({ time }: { time: string | null }): ReactNode {
  if (!time) return 'Within the hour';
  return new Date(time) > new Date() ? <RelativeTime time={time} /> : 'Queued';
}

interface VantaConnectionProps {
  configuration: VantaConfiguration;
  onEdit: () => void;
}

export function VantaConnection({ configuration, onEdit }: VantaConnectionProps): ReactNode {
  const { appKind, region, clientId, minimumRating, lastSync, nextSyncTime } = configuration;
  const { enabled } = configuration.integration;
  const syncing = useGraphqlMutation(Sync, { success: 'Sync queued' });
  const deletion = useGraphqlMutation(Delete, {
    failure: 'Something went wrong while deleting the Vanta integration',
    onSuccess: ({ deleteVantaIntegration: { warning } }) =>
      warning ? alerts.error(warning) : alerts.success('Vanta disconnected'),
  });
  const authorise = useAuthorisation('Authorise again');

  async function disconnect(): Promise<void> {
    const message =
      'Glacis forgets the credentials and the log, and stops syncing. Vanta keeps what it was last sent, until you remove the integration there.';
    if (!(await confirm({ title: 'Disconnect Vanta?', message, confirmLabel: 'Disconnect', danger: true })))
      return;
    deletion.mutate({});
  }
  const actions: Action[] = [
    {
      label: 'Sync now',
      icon: <ArrowSyncRegular />,
      primary: true,
      disabled: !enabled,
      run: () => syncing.mutate({}),
    },
    { label: 'Edit', icon: <EditRegular />, run: onEdit },
    ...(appKind === 'PARTNER' ? [authorise] : []),
    { label: 'Disconnect', icon: <PlugDisconnectedRegular />, run: disconnect },
  ];
  useOffer(actions);

  return (
    <Section title="Connection">
      <Properties
        values={{
          Application: appKind === 'PRIVATE' ? <code>{clientId}</code> : "This server's, authorised at Vanta",
          Region: VANTA_REGION_LABELS[region],
          'Lowest rating': <RiskChip risk={minimumRating} />,
          'Last sync': lastSync ? <RelativeTime time={lastSync.time} /> : <Muted>None yet</Muted>,
          ...countsOf(configuration),
          'Next sync': enabled ? <NextSync time={nextSyncTime} /> : <Muted>None while it is paused</Muted>,
        }}
      />
      <Row>
        {actions.map((action) => (
          <ActionButton key={action.label} action={action} />
        ))}
      </Row>
    </Section>
  );
}
