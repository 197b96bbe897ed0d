import type { Area } from '../../area';
import './finding-graphql';
import './graphql';
import { threatJobs } from './jobs';

export const threats: Area = { jobs: threatJobs };
