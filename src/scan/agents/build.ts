import {
  AGENT_FILE,
  isAgentFile,
  MAX_AGENT,
  type AgentBuild,
  type AgentDefinition,
  type AgentFiles,
  type AgentPackage,
} from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { CASES_FOLDER, readCases } from './cases/case-file';
import { runCase, type RunAgent } from './cases/run-case';
import { TEMPLATE_FORM } from '../templates/template';
import { readDefinition } from './definition';
import { oneLine } from './judgement';
import { AGENT_LIMITS } from './limits';
import { runModule } from './run-module';

export type Built = Omit<AgentBuild, 'log'>;
type Log = (line: string) => void;

interface Bundled {
  agent: AgentPackage;
  run: RunAgent;
}

const megabytes = (bytes: number): string => `${bytes / 1024 ** 2} MB`;
const inert = (text: string): string => oneLine(text, AGENT_LIMITS.logLineLength, (same) => same);

function ownFiles(given: AgentFiles): AgentFiles {
  const entries = Object.entries(given).filter(([path]) => isAgentFile(path));
  if (entries.length > MAX_AGENT.files) throw new Refusal(`An agent has at most ${MAX_AGENT.files} files.`);
  let total = 0;
  for (const [path, text] of entries) {
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_AGENT.fileBytes)
      throw new Refusal(`${path} is larger than ${megabytes(MAX_AGENT.fileBytes)}.`);
    if ((total += bytes) > MAX_AGENT.bytes)
      throw new Refusal(`The agent's files are larger than ${megabytes(MAX_AGENT.bytes)} in all.`);
  }
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function yamlIn(files: AgentFiles, folder: string): [path: string, text: string][] {
  return Object.entries(files).filter(([path]) => path.startsWith(folder) && /\.ya?ml$/.test(path));
}

async function bundleModule(
  definition: AgentDefinition,
  entry: string,
  files: AgentFiles,
  log: Log,
): Promise<Bundled> {
  const agent: AgentPackage = {
    format: 1,
    definition,
    files: (await import('./bundle')).bundle(files, entry),
  };
  log(`Bundled ${counted(Object.keys(agent.files).length, 'module')}.`);
  let lines = 0;
  const echo: Log = (line) => {
    if (++lines <= AGENT_LIMITS.logLines) log(`  log: ${line}`);
  };
  return {
    agent,
    run: async (station, args) => (await runModule(agent, station, { args, log: echo })).results,
  };
}

async function bundleTemplates(
  definition: AgentDefinition,
  files: AgentFiles,
  built: Built,
  log: Log,
): Promise<Bundled> {
  const { readTemplates } = await import('./read-templates');
  const { runTemplatesAt } = await import('./run-templates');
  const folder = definition.templates === '.' ? '' : `${definition.templates}/`;
  const given = yamlIn(files, folder).filter(
    ([path]) => path !== AGENT_FILE && !path.startsWith(CASES_FOLDER),
  );
  if (given.length === 0)
    throw new Refusal(
      `${AGENT_FILE}: "templates" names ${definition.templates}, which is not a folder with YAML files.`,
    );
  const { templates, skipped } = readTemplates(Object.fromEntries(given), definition);
  built.skipped = skipped.map(({ path, reason }) => ({ path, reason: inert(reason) }));
  for (const { path, reason } of skipped) log(`Skipped ${path}: ${reason}`);
  if (templates.size === 0) throw new Refusal('No template can run.');
  log(`${templates.size} of ${counted(given.length, 'template')} can run.`);

  const all = [...templates.values()];
  return {
    agent: {
      format: 1,
      definition: { ...definition, checks: all.map(({ check }) => check) },
      files: Object.fromEntries(given.filter(([path]) => templates.has(path))),
      ready: { form: TEMPLATE_FORM, templates: all },
    },
    run: (station, variables) =>
      runTemplatesAt(
        station,
        all.map((template) => ({ template, variables })),
      ),
  };
}

async function runCases({ agent, run }: Bundled, files: AgentFiles, built: Built, log: Log): Promise<void> {
  const cases = yamlIn(files, CASES_FOLDER).flatMap(([path, text]) =>
    readCases(path, text).map((one) => ({ path, one })),
  );
  if (cases.length > MAX_AGENT.cases) throw new Refusal(`An agent has at most ${MAX_AGENT.cases} cases.`);
  if (cases.length === 0) return log(`There are no cases in ${CASES_FOLDER}, so the agent was not tried.`);
  for (const { path, one } of cases) {
    const problems = (await runCase(agent, one, run)).map(inert);
    built.cases.push({ path, name: inert(one.name), passed: problems.length === 0, problems });
    log(problems.length === 0 ? `Passed: ${one.name}` : `Failed: ${one.name} (${path})`);
    for (const problem of problems) log(`  ${problem}`);
  }
  const failed = built.cases.filter(({ passed }) => !passed).length;
  if (failed > 0) throw new Refusal(`${failed} of ${counted(cases.length, 'case')} failed.`);
  log(`${counted(cases.length, 'case')} passed.`);
}

/** Builds in this thread. Everything but the child process calls `buildAgent` instead. */
export async function runBuild(given: AgentFiles, write: Log): Promise<Built> {
  const log: Log = (line) => write((line.startsWith('  ') ? '  ' : '') + inert(line));
  const built: Built = { skipped: [], cases: [] };
  try {
    const files = ownFiles(given);
    const definition = (built.definition = readDefinition(files));
    const { name, version, module } = definition;
    log(`Read the definition of ${name} ${version}.`);
    const bundled = await (module
      ? bundleModule(definition, module, files, log)
      : bundleTemplates(definition, files, built, log));
    await runCases(bundled, files, built, log);
    log(`Built ${name} ${version}.`);
    return { ...built, definition: bundled.agent.definition, package: bundled.agent };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const line of error.message.split('\n')) log(line);
    return built;
  }
}
