import { agentPath, STORE_PATH } from '@/domain/agent-store';
import { reactTo } from '../../queue/definition';
import { readersOf } from '../accounts/member-service';
import { foreignAgentChanged, type AgentNews } from '../agents/events';
import { notify, type Notice } from './service';

function describe(news: AgentNews): Notice {
  const { key } = news;
  const path = agentPath(key);
  switch (news.change) {
    case 'version':
      return {
        level: 'info',
        path,
        message: `${key} has a new version, ${news.version}. It runs here only if you choose it.`,
      };
    case 'unlisted':
      return {
        level: 'info',
        path,
        message: `${key} is no longer listed. Your version keeps running until you disable it.`,
      };
    case 'deleted':
      return {
        level: 'warning',
        path: STORE_PATH,
        message: `${key} was deleted by its publisher, and no longer runs in your scans.`,
      };
  }
}

export const announceAgent = reactTo(foreignAgentChanged, {
  name: 'notification.agent-changed',
  run: (run, news) =>
    run.finish(async (context) => {
      const admins = await readersOf(context, 'ADMIN', null);
      await notify(
        context,
        admins.map(({ id }) => id),
        describe(news),
      );
    }),
});
