import type { Area } from '../../area';
import './graphql';
import { runTrial } from './trial-job';

export const uiRules: Area = { jobs: [runTrial] };
