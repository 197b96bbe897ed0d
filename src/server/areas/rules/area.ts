import type { Area } from '../../area';
import { deliverWebhook } from './delivery-job';
import './graphql';
import { tellHeldNews } from './news';
import { onAssets, onCandidates, onDeadlines, onTickets } from './on-change';
import { runRule } from './on-demand';
import { pruneLog } from './run-store';

export const rules: Area = {
  jobs: [onAssets, onCandidates, onTickets, onDeadlines, runRule, deliverWebhook],
  schedules: [tellHeldNews, { name: 'prune-rule-log', cron: '41 3 * * *', run: pruneLog }],
};
