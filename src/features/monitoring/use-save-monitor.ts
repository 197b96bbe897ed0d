import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { monitorPath } from '@/domain/monitor';
import type { Draft } from './draft';
import { scheduleOf } from './schedule-draft';

const CreateMonitor = graphql(`
  mutation CreateMonitor($monitor: MonitorInput!) {
    saved: createMonitor(monitor: $monitor) {
      monitor {
        id
      }
    }
  }
`);
const UpdateMonitor = graphql(`
  mutation UpdateMonitor($monitorId: Int!, $monitor: MonitorInput!) {
    saved: updateMonitor(monitorId: $monitorId, monitor: $monitor) {
      monitor {
        id
      }
    }
  }
`);

interface Saving {
  save: (draft: Draft) => void;
  pending: boolean;
  error: Error | null;
}

/** Without an id, it creates one. Either way it leads to the monitor's page. */
export function useSaveMonitor(monitorId: number | undefined): Saving {
  const host = useHost();
  const outcome = {
    success: 'Monitor saved',
    quiet: true,
    onSuccess: ({ saved }: { saved: { monitor: { id: number } } }) =>
      host.openLink(monitorPath(saved.monitor.id)),
  };
  const create = useGraphqlMutation(CreateMonitor, outcome);
  const update = useGraphqlMutation(UpdateMonitor, outcome);
  const { isPending, error } = monitorId ? update : create;
  const save = ({ bySearch, assetIds, savedSearchId, schedule, route, ...rest }: Draft): void => {
    const monitor = {
      ...rest,
      ...route,
      ...(bySearch ? { savedSearchId } : { assetIds }),
      schedule: scheduleOf(schedule),
    };
    if (monitorId) update.mutate({ monitorId, monitor });
    else create.mutate({ monitor });
  };
  return { save, pending: isPending, error };
}
