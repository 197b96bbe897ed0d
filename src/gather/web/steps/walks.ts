import { messageOf } from '@/domain/errors';
import { describeFailure, type PlannedUiRule } from '@/domain/ui-rule';
import type { GateRequest } from '@/net/relay';
import type { Tab } from '../browser';
import { readRendered, type Rendered } from '../crawl/rendering';
import { isHarmfulBody } from '../crawl/requests';
import type { WebScan } from '../web-scan';
import { routeOf } from './route';
import { runSteps, type AfterStep } from './run-steps';

/** What a walk rule showed, as far as it got. */
export interface Walk {
  name: string;
  /** The hosts that it was meant for. */
  hostnames: string[];
  pages: Rendered[];
  /** Why it broke off. */
  failure?: string;
  /** The same, for coverage. */
  gap?: string;
}

/** Never throws. */
export async function walk(
  rule: PlannedUiRule,
  starts: string[],
  scan: WebScan,
  watch?: AfterStep,
): Promise<Walk> {
  const route = routeOf(rule, starts);
  const pages: Rendered[] = [];
  const taken = { requests: 0, replies: 0 };

  /** The rule sends each request once. Probes would send it many times, so they get only what a crawl may send. */
  function mayRepeat({ url, method, body }: GateRequest): boolean {
    const text = Buffer.from(body ?? []).toString();
    return !scan.redactor.reveals(url + text) && (method === 'GET' || !isHarmfulBody(url, text));
  }

  async function keepPage(tab: Tab): Promise<void> {
    const { leads } = await readRendered(tab, route.from);
    const [requests, replies] = [tab.requests.slice(taken.requests), tab.replies.slice(taken.replies)];
    taken.requests += requests.length;
    taken.replies += replies.length;
    if (!scan.redactor.reveals(leads.url))
      pages.push({ leads, requests: requests.filter(mayRepeat), replies });
  }

  const afterStep: AfterStep = async (outcome, tab, typed) => {
    await keepPage(tab).catch(() => undefined);
    await watch?.(outcome, tab, typed);
  };
  const failure = await scan.browser
    .withTab({ walksOn: route.origins, steps: rule.steps.length }, (tab) =>
      runSteps({ ...rule, route, afterStep }, tab, scan),
    )
    .then(() => undefined, messageOf);
  const hostnames = [route.from, ...route.origins, ...pages.map(({ leads }) => leads.url)].map(
    (url) => new URL(url).hostname,
  );
  const gap =
    failure &&
    `${describeFailure(rule, failure)} What lies behind it was not seen, so this scan verifies no fix on the host.`;
  return { name: rule.name, hostnames: [...new Set(hostnames)], pages, failure, gap };
}
