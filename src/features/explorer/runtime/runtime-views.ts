import {
  BugRegular,
  DocumentBulletListRegular,
  FlowRegular,
  WindowConsoleRegular,
} from '@fluentui/react-icons';
import { type ExploredScan, isOfApp } from '../explored-scan';
import { type ExplorerView, lazyView } from '../view';

const isWeb = ({ assetType }: ExploredScan): boolean => assetType === 'web';
const hasTargetLog = (scan: ExploredScan): boolean => isWeb(scan) || isOfApp(scan);

export const RUNTIME_VIEWS: readonly ExplorerView[] = [
  {
    id: 'ui-nodes',
    icon: FlowRegular,
    title: 'UI nodes',
    inTree: (scan) => isWeb(scan) || scan.assetType === 'android',
    Component: lazyView(async () => (await import('./ui-node-view')).UiNodeView),
  },
  {
    id: 'logs',
    icon: WindowConsoleRegular,
    title: 'Logs',
    inTree: hasTargetLog,
    Component: lazyView(async () => (await import('./log-view')).LogView),
  },
  {
    id: 'stack-traces',
    icon: BugRegular,
    title: 'Stack traces',
    inTree: hasTargetLog,
    Component: lazyView(async () => (await import('./trace-view')).TraceView),
  },
  {
    id: 'agent-log',
    icon: DocumentBulletListRegular,
    title: 'Agent log',
    inTree: () => true,
    Component: lazyView(async () => (await import('./agent-log-view')).AgentLogView),
  },
];
