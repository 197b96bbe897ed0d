import type { Area } from '../../area';
import { startRelaying } from './claims';
import './graphql';
import { watchScanners } from './presence';
import { scannerRoutes } from './routes';
import { waitForTrialScanner } from './trials';
import { waitForScanner } from './waiting-job';

export const scanners: Area = {
  jobs: [waitForScanner, waitForTrialScanner],
  schedules: [watchScanners],
  start: startRelaying,
  routes: scannerRoutes,
};
