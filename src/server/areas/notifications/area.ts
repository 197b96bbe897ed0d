import type { Area } from '../../area';
import { announceAgent } from './agent-news';
import './graphql';
import { announceScan } from './scan-ended';
import { announceDecisions, announceTickets } from './ticket-news';

export const notifications: Area = {
  jobs: [announceAgent, announceScan, announceTickets, announceDecisions],
};
