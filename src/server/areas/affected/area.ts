import type { Area } from '../../area';
import { exportJob } from './export-job';
import './graphql';
import { rescanJob } from './rescan-job';
import { ticketJob } from './ticket-job';

export const affected: Area = { jobs: [exportJob, rescanJob, ticketJob] };
