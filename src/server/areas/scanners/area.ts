import type { Area } from '../../area';
import { startRelaying } from './claims';
import './graphql';
import { watchScanners } from './presence';
import { scannerRoutes } from './routes';
import { waitForScanner } from './waiting-job';

export const scanners: Area = {
  jobs: [waitForScanner],
  schedules: [watchScanners],
  start: startRelaying,
  routes: scannerRoutes,
};
