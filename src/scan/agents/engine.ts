// What the runtime asks of the template engine.
import type { Hit } from '@/checks/check';

/** What one check saw in one area. */
export interface Look {
  /** The `id` of the agent's check. */
  check: string;
  /**
   * What `areaOf` gives for the places of its hits: an origin, a port or the DNS records. `item` tells apart the hits
   * in one area, and must not change from scan to scan.
   */
  area: string;
  /** The runtime masks secrets in their messages and evidence. */
  hits: Hit[];
  /** Why the look is partial, as when a request failed. It then verifies no fix. */
  gap?: string;
}
