import type { Area } from '../../area';
import { followScan, tendMonitors } from './clock';
import './graphql';

export const monitoring: Area = { jobs: [followScan], schedules: [tendMonitors] };
