import {
  DeleteRegular,
  EditRegular,
  PauseRegular,
  PlayCircleRegular,
  PlayRegular,
} from '@fluentui/react-icons';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { monitorPath, MONITORS_PATH } from '@/domain/monitor';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import type { MonitorRow } from './monitors';

const RunMonitor = graphql(`
  mutation RunMonitor($monitorId: Int!) {
    runMonitor(monitorId: $monitorId) {
      run {
        id
      }
    }
  }
`);
const PauseMonitor = graphql(`
  mutation PauseMonitor($monitorId: Int!) {
    pauseMonitor(monitorId: $monitorId) {
      monitor {
        id
      }
    }
  }
`);
const ResumeMonitor = graphql(`
  mutation ResumeMonitor($monitorId: Int!) {
    resumeMonitor(monitorId: $monitorId) {
      monitor {
        id
      }
    }
  }
`);
const DeleteMonitor = graphql(`
  mutation DeleteMonitor($monitorId: Int!) {
    deleteMonitor(monitorId: $monitorId) {
      result
    }
  }
`);

/** On a monitor's own page, a run leads to its results and a deletion to the list. */
export function useMonitorActions({ leadOn = false } = {}): (monitor: MonitorRow) => Action[] {
  const host = useHost();
  const start = useGraphqlMutation(RunMonitor, {
    success: 'Run started',
    onSuccess: (_result, { monitorId }) => leadOn && host.openLink(monitorPath(monitorId)),
  });
  const pause = useGraphqlMutation(PauseMonitor, { success: 'Monitor paused' });
  const resume = useGraphqlMutation(ResumeMonitor, { success: 'Monitor resumed' });
  const remove = useGraphqlMutation(DeleteMonitor, {
    success: 'Monitor deleted',
    onSuccess: () => leadOn && host.openLink(MONITORS_PATH),
  });

  return ({ id: monitorId, name, paused, lastRun }) => {
    const actions: Action[] = [
      {
        label: 'Run now',
        icon: <PlayRegular />,
        disabled: lastRun?.endTime === null,
        run: () => start.mutate({ monitorId }),
      },
      {
        label: 'Edit',
        icon: <EditRegular />,
        shortcut: 'e',
        run: () => host.openLink(`${monitorPath(monitorId)}/edit`),
      },
      paused
        ? { label: 'Resume', icon: <PlayCircleRegular />, run: () => resume.mutate({ monitorId }) }
        : { label: 'Pause', icon: <PauseRegular />, run: () => pause.mutate({ monitorId }) },
      {
        label: 'Delete',
        rare: true,
        icon: <DeleteRegular />,
        run: async () => {
          const message = `“${name}” and its history are removed. The scans that it started stay.`;
          if (await confirm({ title: 'Delete this monitor?', message, confirmLabel: 'Delete', danger: true }))
            remove.mutate({ monitorId });
        },
      },
    ];
    return actions.map((action) => ({ ...action, permission: 'WRITE' }));
  };
}
