import type { Area } from '../../area';
import './agent-graphql';
import { startDueDiscoveries } from './clock';
import { exportCandidates } from './export-job';
import './graphql';
import { takeLeadsOfScan } from './lead-service';
import './run-graphql';
import { runDiscovery } from './run-job';
import { followInventory } from './service';
import { decideInBulk } from './verdict-service';

export const discovery: Area = {
  jobs: [runDiscovery, decideInBulk, exportCandidates, takeLeadsOfScan, followInventory],
  schedules: [startDueDiscoveries],
};
