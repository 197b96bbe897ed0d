import { isAgentFile, MAX_AGENT, type AgentBuild, type AgentFiles } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import { readDefinition } from './definition';

export type Built = Omit<AgentBuild, 'log'>;

const megabytes = (bytes: number): string => `${bytes / 1024 ** 2} MB`;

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

/** Builds in this thread. Everything but the child process calls `buildAgent` instead. */
export async function runBuild(given: AgentFiles, log: (line: string) => void): Promise<Built> {
  const built: Built = { skipped: [], cases: [] };
  try {
    const files = ownFiles(given);
    const definition = (built.definition = readDefinition(files));
    log(`Read the definition of ${definition.name} ${definition.version}.`);
    built.package = { format: 1, definition, files };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const line of error.message.split('\n')) log(line);
  }
  return built;
}
