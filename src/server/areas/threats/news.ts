// People hear of a threat once for each asset, and again if it becomes more urgent. A pass sends each at most one notice.
import type { RemediationPolicy } from '@/domain/remediation-policy';
import { holds } from '@/domain/roles';
import { someOf } from '@/domain/scan-words';
import { THREAT_LEVEL_WORDS, THREAT_LEVELS, threatPath, THREATS_PATH } from '@/domain/threat';
import { counted } from '@/domain/wording';
import { audit } from '../../audit';
import { batchesOf } from '../../db/batches';
import { listMembers, withOwnersBelow } from '../accounts/member-service';
import { notify, type Notice } from '../notifications/service';
import { getPolicy } from '../tickets/policy-service';
import * as store from './news-store';
import { Overtaken, type Pass } from './pass';
import type { Reach } from './reach';
import type { Threat } from './tables';

const THREATS_PER_READ = 50;
const THREATS_NAMED = 3;
/** One more than the place in `THREAT_LEVELS`, and zero for a threat that is not urgent. */
const EXPLOITED = THREAT_LEVELS.length;

interface News {
  threat: Threat;
  level: number;
  assetIds: Int32Array;
  isCertain: boolean;
}

export function levelOf({ exploitation, epss }: Threat, { likelyEpss }: RemediationPolicy): number {
  return exploitation ? EXPLOITED : Number(epss !== null && epss >= likelyEpss);
}

/** A match that leaves a doubt is news only once the flaw is exploited. */
function newsOf(threat: Threat, reach: Reach, level: number, earlier: store.Told[]): [News, store.Told] | [] {
  const known = new Set<number>();
  for (const told of earlier) if (told.level >= level) for (const id of told.assetIds) known.add(id);
  const before = known.size;
  for (const ids of reach.certain) for (const id of ids) known.add(id);
  const isCertain = known.size > before;
  if (level === EXPLOITED) for (const ids of reach.possible) for (const id of ids) known.add(id);
  if (known.size === before) return [];
  const assetIds = Int32Array.from(known);
  const highest = Math.max(level, ...earlier.map((told) => told.level));
  return [
    { threat, level, assetIds: assetIds.subarray(before), isCertain },
    { id: threat.id, level: highest, assetIds },
  ];
}

function noticeOf(all: News[], seen?: Set<number>): (Notice & { email: boolean }) | undefined {
  const assets = new Set<number>();
  const news = all.filter(({ assetIds }) => {
    const own = seen ? assetIds.filter((id) => seen.has(id)) : assetIds;
    for (const id of own) assets.add(id);
    return own.length > 0;
  });
  const [first] = news;
  if (!first) return undefined;
  const where = counted(assets.size, 'asset');
  const isExploited = first.level === EXPLOITED;
  const notice = { level: isExploited ? 'error' : 'warning', email: isExploited } as const;
  const urgency = THREAT_LEVELS[first.level - 1];
  const words = urgency && THREAT_LEVEL_WORDS[urgency];
  if (news.length === 1) {
    const { id, title } = first.threat;
    const verb = first.isCertain ? 'affects' : 'may affect';
    const message = `${id}${title ? ` (${title})` : ''} ${words ? `is ${words}, and ` : ''}${verb} ${where}.`;
    return { ...notice, message, path: threatPath(id) };
  }
  const worst = news.filter(({ level }) => level === first.level).map(({ threat }) => threat.id);
  const named = someOf(worst.slice(0, THREATS_NAMED), worst.length);
  const verb = news.some(({ isCertain }) => isCertain) ? 'affect' : 'may affect';
  const ending = words ? `. ${named} ${worst.length === 1 ? 'is' : 'are'} ${words}.` : `: ${named}.`;
  return {
    ...notice,
    message: `${counted(news.length, 'threat')} ${verb} ${where}${ending}`,
    path: THREATS_PATH,
  };
}

/** Members who see the same owners get the same notice. */
async function noticesOf(pass: Pass, news: News[]): Promise<[number[], Notice][]> {
  const audiences = new Map<string, { ownerIds: number[] | null; userIds: number[] }>();
  for (const { id, role, ownerIds } of await listMembers(pass.context)) {
    const key = JSON.stringify(ownerIds);
    if (holds(role, 'READ') && !audiences.get(key)?.userIds.push(id))
      audiences.set(key, { ownerIds, userIds: [id] });
  }
  const notices: [number[], Notice][] = [];
  for (const { ownerIds, userIds } of audiences.values()) {
    const limited = { ...pass.context, access: { ...pass.context.access, ownerIds } };
    const seen = ownerIds
      ? await pass.read(async () => store.visibleAssetIds(await withOwnersBelow(limited)))
      : undefined;
    const notice = noticeOf(news, seen);
    if (notice) notices.push([userIds, notice]);
  }
  return notices;
}

/** What only a finding or the built-in list names, the scan's own notice has covered. */
export async function announce(pass: Pass, reaches: Map<Threat, Reach>): Promise<void> {
  if (reaches.size === 0) return;
  const policy = await getPolicy(pass.context);
  const backed = [...reaches].filter(([threat, reach]) => reach.isFromFeed || levelOf(threat, policy) > 0);
  if (backed.length === 0) return;
  const revision = await store.toldRevision(pass.context);
  const news: News[] = [];
  const told: store.PackedTold[] = [];
  for (const batch of batchesOf(backed, THREATS_PER_READ)) {
    // An advisory that gains a CVE goes by that id from then on.
    const idsOf = ({ id, aliases }: Threat): string[] => [id, ...aliases];
    const wanted = batch.flatMap(([threat]) => idsOf(threat));
    const earlier = await pass.read((context) => store.toldOf(context, wanted));
    for (const [threat, reach] of batch) {
      const own = earlier.filter(({ id }) => idsOf(threat).includes(id));
      const [one, after] = newsOf(threat, reach, levelOf(threat, policy), own);
      if (!one || !after) continue;
      news.push(one);
      told.push(store.packTold(after));
    }
  }
  if (news.length === 0) return;
  news.sort((a, b) => b.level - a.level || (b.threat.epss ?? 0) - (a.threat.epss ?? 0));
  const notices = await noticesOf(pass, news);
  await pass.write(async (context) => {
    if ((await store.toldRevision(context)) !== revision) throw new Overtaken();
    await store.saveTold(context, told);
    for (const [userIds, notice] of notices) await notify(context, userIds, notice);
    const ids = news.slice(0, THREATS_PER_READ).map(({ threat }) => threat.id);
    await audit(context, 'threat.announce', { count: news.length, ids });
  });
}
