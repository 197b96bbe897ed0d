import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { ErrorState, LoadingState } from '@/ui/states';
import { VantaQuery } from './vanta';
import { VantaConnection } from './vanta-connection';
import { VantaDialog } from './vanta-dialog';
import { VantaSetUp } from './vanta-set-up';

export function VantaSettings(): ReactNode {
  const [editing, setEditing] = useState(false);
  const { data, error, refetch } = useGraphql(
    VantaQuery,
    {},
    {
      poll: (result) => (result?.vantaIntegration.configuration?.nextSyncTime ? 3000 : 30_000),
      failure: 'Something went wrong while fetching the Vanta integration',
    },
  );
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  const { configuration, hasPartnerApp } = data.vantaIntegration;
  const edit = (): void => setEditing(true);
  return (
    <>
      {configuration ? (
        <VantaConnection configuration={configuration} onEdit={edit} />
      ) : (
        <VantaSetUp hasPartnerApp={hasPartnerApp} onEnterCredentials={edit} />
      )}
      {editing && <VantaDialog configuration={configuration} onClose={() => setEditing(false)} />}
    </>
  );
}
