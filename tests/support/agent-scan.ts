import { stringify } from 'yaml';
import type { AgentFiles } from '@/domain/agent';
import { runBuild } from '@/scan/agents/build';
import type { ScanEvent, ScanPlan } from '@/scan/plan';
import { runScan } from '@/scan/run';
import { writeTemporary } from './scratch';
import { LOOPBACK } from './web-scan';

const CHECK = {
  id: 'flaw',
  title: 'A flaw',
  risk: 'high',
  description: 'It is bad.',
  recommendation: 'Mend it.',
};

/** An agent with the one check `flaw`, whose default export has this body. */
export function moduleAgent(body: string, definition = {}, files: AgentFiles = {}): AgentFiles {
  const usual = {
    name: 'mine',
    version: '1.0.0',
    description: 'Mine.',
    targets: ['web'],
    module: 'agent.ts',
  };
  return {
    'agent.yaml': stringify({ ...usual, checks: [CHECK], ...definition }),
    'agent.ts': `export default async function ({ target, args, facts, http, report, log }: any) {\n${body}\n}`,
    ...files,
  };
}

export async function build(files: AgentFiles) {
  const log: string[] = [];
  return { ...(await runBuild(files, (line) => log.push(line))), log };
}

/** Scans in this thread with agents, by their keys. */
export async function scanWith(agents: Record<string, AgentFiles>, { scope, ...plan }: Partial<ScanPlan>) {
  const planned = [];
  for (const [key, files] of Object.entries(agents)) {
    const built = await build(files);
    if (!built.package) throw new Error(built.log.join('\n'));
    planned.push({ key, path: writeTemporary(JSON.stringify(built.package)), arguments: {} });
  }
  const events: ScanEvent[] = [];
  const whole = { agents: planned, ...plan, scope: { ...LOOPBACK, ...scope } } as ScanPlan;
  await runScan(whole, (event) => events.push(event));
  const [result] = events.flatMap((event) => (event.type === 'result' ? event.result : []));
  const entries = events.flatMap((event) => (event.type === 'log' ? event.entry : []));
  const of = (key: string, check = 'flaw') => ({
    ...result.coverage.find(({ checkId }) => checkId === `agent:${key}:${check}`)!,
    findings: result.findings.filter(({ checkId }) => checkId === `agent:${key}:${check}`),
    log: entries
      .filter(({ log }) => log.startsWith(`Agent ${key} `))
      .map(({ severity, log }) => `${severity} ${log}`),
  });
  return { ...result, events, of };
}
