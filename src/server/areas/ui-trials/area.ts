import type { Area } from '../../area';
import './graphql';
import { runTrial } from './trial-job';

/** The API of UI automation rules is here too, since it shows their trials. Scans reach only `ui-rules`. */
export const uiTrials: Area = { jobs: [runTrial] };
