import {
  ArrowSwapRegular,
  ArrowUploadRegular,
  NetworkCheckRegular,
  PlugConnectedRegular,
} from '@fluentui/react-icons';
import { type ExploredScan, isOfApp } from '../explored-scan';
import { type ExplorerView, lazyView } from '../view';

const hasTraffic = (scan: ExploredScan): boolean => isOfApp(scan) || scan.assetType === 'web';

export const TRAFFIC_VIEWS: readonly ExplorerView[] = [
  {
    id: 'captures',
    icon: ArrowUploadRegular,
    title: 'Captures',
    inTree: isOfApp,
    Component: lazyView(async () => (await import('./captures-view')).CapturesView),
  },
  {
    id: 'http',
    icon: ArrowSwapRegular,
    title: 'HTTP traffic',
    inTree: hasTraffic,
    Component: lazyView(async () => (await import('./http-view')).HttpView),
  },
  {
    id: 'endpoints',
    icon: PlugConnectedRegular,
    title: 'API endpoints',
    inTree: hasTraffic,
    Component: lazyView(async () => (await import('./endpoints-view')).EndpointsView),
  },
  {
    id: 'packets',
    icon: NetworkCheckRegular,
    title: 'Packets',
    inTree: isOfApp,
    Component: lazyView(async () => (await import('./packets-view')).PacketsView),
  },
];
