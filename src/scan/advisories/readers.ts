import type { FeedFormat } from '@/domain/advisory-feed';
import type { NamedFile } from '@/gather/archive';
import { packCves } from './cve-pack';
import { packEpss } from './epss';
import type { PackedFeed } from './feed-lines';
import { packKev } from './kev';
import { packFeed } from './pack';

/** Each refuses files that are damaged, cut short or empty. */
export const FEED_READERS: Record<FeedFormat, (files: NamedFile[]) => Promise<PackedFeed>> = {
  kev: packKev,
  epss: packEpss,
  osv: packFeed,
  cve: packCves,
};
