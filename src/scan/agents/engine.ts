// What the runtime asks of the template engine.
import type { Hit } from '@/checks/check';
import type { AgentCheck, ArgumentValues } from '@/domain/agent';
import type { AgentWire } from './wire';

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

export interface TemplateEngine<Template extends { check: AgentCheck }> {
  readTemplate(text: string): { template: Template } | { reason: string };
  /**
   * Runs the templates of all of a scan's agents against one target, so that a request which they share is sent once.
   * Gives a list for each run, in order; an empty one says that the template does not apply to this target.
   */
  runTemplates(runs: { template: Template; variables: ArgumentValues }[], wire: AgentWire): Promise<Look[][]>;
}
