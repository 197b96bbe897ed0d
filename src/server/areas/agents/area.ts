import type { Area } from '../../area';
import { buildJob } from './build-job';
import './graphql';

export const agents: Area = { jobs: [buildJob] };
