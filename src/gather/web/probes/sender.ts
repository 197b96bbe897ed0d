import { messageOf, Refusal } from '@/domain/errors';
import type { Site, SiteReply, SiteRequest } from '../site';

export type Send = (request: SiteRequest) => Promise<SiteReply>;

const MAX_FAILURES_IN_A_ROW = 20;

/** Throws where no answer says anything about the application, so that no probe can take that for a pass. */
export function createSender(site: Site, maxRequests: number): Send {
  let sent = 0;
  let failures = 0;
  let stopped: string | undefined;
  return async (request) => {
    if (stopped) throw new Refusal(stopped);
    if (sent++ >= maxRequests) {
      throw new Refusal(`Active checks send at most ${maxRequests.toLocaleString('en')} requests to a site.`);
    }
    const reply = await site.send(request).catch((error: unknown) => {
      if (++failures >= MAX_FAILURES_IN_A_ROW) stopped = `The site stopped answering. ${messageOf(error)}`;
      throw error;
    });
    failures = 0;
    if (reply.blocked) throw new Refusal(reply.blocked);
    return reply;
  };
}
