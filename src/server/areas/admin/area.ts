import type { Area } from '../../area';
import './alerts/graphql';
import { fetchDueFeeds } from './feeds/fetch-service';
import './feeds/graphql';
import './fixit/graphql';
import './health/graphql';
import './knowledge/graphql';
import './people/graphql';
import { startRun } from './run';
import './settings/graphql';

export const admin: Area = { start: startRun, schedules: [fetchDueFeeds] };
