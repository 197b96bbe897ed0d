import type { Area } from '../../area';
import './graphql';
import { announceScan } from './scan-ended';
import { announceDecisions, announceTickets } from './ticket-news';

export const notifications: Area = { jobs: [announceScan, announceTickets, announceDecisions] };
