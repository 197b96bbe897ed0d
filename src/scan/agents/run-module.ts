import PQueue from 'p-queue';
import type { Hit } from '@/checks/check';
import type { AgentPackage, ArgumentValues } from '@/domain/agent';
import { messageOf } from '@/domain/errors';
import { areaOf } from '@/domain/place';
import { counted } from '@/domain/wording';
import type { AgentRun } from './judgement';
import { AGENT_LIMITS } from './limits';
import { checkedValue, FINDINGS, ITEM, QUESTION, REQUEST, type Reported } from './module-calls';
import { hitOf, Replies } from './module-hits';
import { Misconduct, runSandboxed } from './sandbox/sandbox';
import { Trespass } from './stations/request-rules';
import type { Reading, Station } from './stations/station';
import type { AgentRequest } from './wire';

export interface ModuleSetting {
  args: ArgumentValues;
  log(line: string): void;
  /** Why the scan has no more time for agents, if so. */
  whyLate?(): string | undefined;
}

/** Answers a module's calls, and keeps account of what it has seen. */
class Host {
  readonly hits = new Map<string, Hit[]>();
  readonly seen: Set<string>;
  readonly unsure = new Map<string, string | undefined>();
  readonly queue = new PQueue({ concurrency: AGENT_LIMITS.requestsAtOnce });
  /** Why the run verifies nothing, though it went on. */
  gap?: string;
  private readonly replies = new Replies();
  private readonly used = new Map<string, number>();

  constructor(
    private readonly definition: AgentPackage['definition'],
    private readonly station: Station,
  ) {
    this.seen = new Set(station.areas);
  }

  private spend(noun: string, limit: number): void {
    const count = (this.used.get(noun) ?? 0) + 1;
    this.used.set(noun, count);
    if (count > limit) throw new Misconduct(`It went past its limit of ${counted(limit, noun)}.`);
  }

  private take<Value>({ value, areas = [], unsure, gap }: Reading<Value>): Value {
    for (const area of areas) this.seen.add(area);
    for (const area of unsure?.areas ?? []) this.unsure.set(area, this.unsure.get(area) ?? unsure?.reason);
    this.gap ??= gap;
    return value;
  }

  /** A module may catch the error, but not hide that it saw less than it asked for. */
  private readonly missed = (error: unknown): never => {
    if (error instanceof Misconduct || error instanceof Trespass) throw new Misconduct(error.message);
    const reason = this.station.mask(messageOf(error));
    this.gap ??= reason;
    throw new Error(reason);
  };

  report(value: unknown): void {
    this.spend('finding', AGENT_LIMITS.findings);
    const reported = checkedValue<Reported>('report', FINDINGS[this.station.kind], value);
    const { check } = reported;
    if (!this.definition.checks.some(({ id }) => id === check))
      throw new Misconduct(`It reported "${check}", which is not among the checks of its definition.`);
    this.hits.set(check, [...(this.hits.get(check) ?? []), hitOf(this.station, reported, this.replies)]);
  }

  fact(value: unknown): Promise<unknown> {
    this.spend('question', AGENT_LIMITS.questions);
    const { name, args } = checkedValue('facts', QUESTION, value);
    const read = async (): Promise<unknown> => {
      const { facts } = this.station;
      const reading = Object.hasOwn(facts, name) ? await facts[name]?.(args) : undefined;
      return reading && this.take(reading);
    };
    return read().catch(this.missed);
  }

  item(value: unknown): unknown {
    const { name, index } = checkedValue('facts', ITEM, value);
    const { lists = {} } = this.station;
    const reading = Object.hasOwn(lists, name) ? lists[name]?.(index) : undefined;
    const reply = reading && this.take(reading);
    return reply && this.replies.show(reply);
  }

  http(value: unknown): Promise<unknown> {
    this.spend('request', this.definition.limits?.requests ?? AGENT_LIMITS.requests.usual);
    const { kind, wire } = this.station;
    const { url: typed, method, headers = {}, ...rest } = checkedValue('http', REQUEST, value);
    const base = kind === 'web' ? wire?.target.origins[0] : undefined;
    if (!wire || !URL.canParse(typed, base)) throw new Misconduct('It called http() with what is not a URL.');
    const request: AgentRequest = {
      ...rest,
      url: new URL(typed, base).href,
      // The wire refuses any other.
      method: method as AgentRequest['method'],
      headers: Object.fromEntries(Object.entries(headers).map(([name, text]) => [name.toLowerCase(), text])),
    };
    const send = async (): Promise<unknown> => {
      const reply = await wire.http(request);
      if (kind === 'web') this.seen.add(areaOf({ kind: 'url', url: reply.url }));
      return this.replies.show(reply);
    };
    return this.queue.add(send).catch(this.missed);
  }
}

/** Runs a module on one target. What it found before it was stopped counts, but it then verifies nothing. */
export async function runModule(
  agent: AgentPackage,
  station: Station,
  setting: ModuleSetting,
): Promise<AgentRun> {
  const { definition, files } = agent;
  const { kind, target, facts, lists = {}, wire, closed = [] } = station;
  const names = { values: Object.keys(facts), lists: Object.keys(lists) };
  const input = JSON.stringify({
    kind,
    target,
    args: setting.args,
    facts: names,
    hasHttp: wire !== undefined,
  });
  const host = new Host(definition, station);
  const deadline = performance.now() + AGENT_LIMITS.runMinutes * 60_000;
  const overdue = `It ran for more than its ${AGENT_LIMITS.runMinutes} minutes.`;

  const fault = await runSandboxed(
    { files, entry: definition.module ?? '', input },
    {
      call: (name, value) =>
        name === 'report' || name === 'fact' || name === 'item' || name === 'http'
          ? host[name](value)
          : setting.log(String(value)),
      seconds: definition.limits?.seconds ?? AGENT_LIMITS.seconds.usual,
      whyLate: () => (performance.now() > deadline ? overdue : setting.whyLate?.()),
    },
  );
  host.queue.clear();
  await host.queue.onIdle();

  // A module that lets a refused request end it has done nothing wrong.
  const stopped = host.gap && fault?.includes(host.gap.slice(0, 200).replace(/\.$/, '')) ? undefined : fault;
  const gap = stopped ? `The agent was stopped. ${stopped}` : host.gap;
  const examined = [...[...host.seen].filter((area) => !host.unsure.has(area)), ...closed];
  const partly = [...host.unsure.values()].find(Boolean);
  return {
    stopped,
    results: definition.checks.map((check) => ({
      check,
      hits: host.hits.get(check.id) ?? [],
      examined: gap ? [] : examined,
      gap: gap ?? partly ?? station.gap,
    })),
  };
}
