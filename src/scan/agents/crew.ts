// The agents of one scan.
import type { Judgement } from '@/checks/judge';
import type { AgentLog } from '@/domain/agent-log';
import { counted } from '@/domain/wording';
import type { ScanPlan } from '../plan';
import { judgeAgent, masked, notRun, oneLine, type CheckResult } from './judgement';
import { AGENT_LIMITS } from './limits';
import { loadAgent, type LoadedAgent } from './load';
import type { Station } from './stations/station';

const { logLines, logLineLength, scanMinutes, lastMinute } = AGENT_LIMITS;
const MINUTE = 60_000;
const GAPS_LOGGED = 5;
const OUTDATED = 'This release can no longer run the template. Build the agent again to see why.';

/** What the agents saw on one target, by their keys. */
export type Round = Map<string, CheckResult[]>;

export interface Crew {
  /** Runs each agent on one target. It never throws. */
  visit(station: Station): Promise<Round>;
  /** Joins the rounds of one asset. `unreached` says why part of it had none. */
  judge(rounds: Round[], unreached?: string): Judgement;
}

interface Member extends LoadedAgent {
  lines: number;
  stops: number;
}

/** Gives nothing if no agent of the plan is for its kind of target. Call it as the scan starts. */
export async function openCrew(plan: ScanPlan, log: AgentLog): Promise<Crew | undefined> {
  const deadline = performance.now() + lastMinute * MINUTE;
  const planned = new Map(plan.agents?.map((agent) => [agent.key, agent]));
  const loaded = await Promise.all([...planned.values()].map((agent) => loadAgent(agent, plan.target.kind)));
  const members = loaded.flatMap((agent): Member[] => (agent ? [{ ...agent, lines: 0, stops: 0 }] : []));
  if (members.length === 0) return undefined;
  for (const { key, fault } of members) if (fault) log.error(`Agent ${key}: ${fault}`);
  const secrets = [...planned.values()].flatMap((agent) =>
    (agent.secrets ?? []).flatMap((name) => agent.arguments[name] ?? []),
  );
  let spent = 0;

  async function visit(station: Station): Promise<Round> {
    const started = performance.now();
    for (const secret of secrets) station.hide(String(secret));
    const round: Round = new Map();
    const worded = ({ key }: Member, text: string): string =>
      `Agent ${key} on ${station.name}: ${oneLine(text, logLineLength, station.mask)}`;
    function hasRoom(member: Member): boolean {
      if (++member.lines === logLines + 1)
        log.warning(worded(member, `Only ${logLines} lines of its log are kept.`));
      return member.lines <= logLines;
    }
    function whyLate(): string | undefined {
      const now = performance.now();
      if (now > deadline) return `No agent runs after the first ${lastMinute} minutes of a scan.`;
      const isSpent = spent + now - started > scanMinutes * MINUTE;
      return isSpent ? `The agents of a scan have ${scanMinutes} minutes in all.` : undefined;
    }
    function keep(member: Member, results: CheckResult[], isStopped = false): void {
      const given = new Set(results.map(({ check }) => check.id));
      const rest = member.checks.filter(({ id }) => !given.has(id));
      const reason = member.fault ?? whyLate() ?? OUTDATED;
      const all = [
        ...results.map((one) => masked(one, station.mask)),
        ...rest.map((check) => notRun(check, reason)),
      ];
      round.set(member.key, all);
      const gaps = isStopped || member.fault ? [] : new Set(all.flatMap(({ gap }) => gap ?? []));
      for (const gap of [...gaps].slice(0, GAPS_LOGGED))
        if (hasRoom(member)) log.warning(worded(member, gap));
    }

    for (const member of members.filter(({ templates }) => !templates)) {
      if (!member.module || member.fault || whyLate()) {
        keep(member, []);
        continue;
      }
      const { runModule } = await import('./run-module');
      const { results, stopped } = await runModule(member.module.agent, station, {
        args: member.module.args,
        whyLate,
        log(line) {
          if (hasRoom(member)) log.info(worded(member, line));
        },
      });
      keep(member, results, stopped !== undefined);
      if (!stopped) continue;
      log.error(worded(member, `The agent was stopped. ${stopped}`));
      if (++member.stops >= AGENT_LIMITS.stops)
        member.fault = `The agent was stopped on ${counted(member.stops, 'target')}, so it was not run on the rest.`;
    }

    const templated = members.filter(({ templates }) => templates);
    if (templated.length > 0) {
      const { runTemplatesAt } = await import('./run-templates');
      const runs = templated.flatMap(({ templates = [] }) => templates);
      const results = await runTemplatesAt(station, runs, whyLate);
      for (const member of templated) keep(member, results.splice(0, member.templates?.length));
    }
    spent += performance.now() - started;
    return round;
  }

  function judge(rounds: Round[], unreached?: string): Judgement {
    const parts = members.map((member) =>
      judgeAgent(member, [
        ...rounds.flatMap((round) => round.get(member.key) ?? []),
        ...(unreached ? member.checks.map((check) => notRun(check, unreached)) : []),
      ]),
    );
    return {
      findings: parts.flatMap(({ findings }) => findings),
      coverage: parts.flatMap(({ coverage }) => coverage),
    };
  }

  return { visit, judge };
}
