import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { AGENT_FILE, isAgentFile, MAX_AGENT, type AgentFiles } from '@/domain/agent';
import { messageOf, Refusal } from '@/domain/errors';
import { decodeText } from '@/scan/agents/text';

/** Links are not followed, so nothing outside the folder becomes part of an agent. */
async function* pathsIn(folder: string, below = ''): AsyncGenerator<string> {
  for (const entry of await readdir(path.join(folder, below), { withFileTypes: true })) {
    const own = below + entry.name;
    if (entry.isFile() && isAgentFile(own)) yield own;
    if (entry.isDirectory() && isAgentFile(`${own}/${AGENT_FILE}`)) yield* pathsIn(folder, `${own}/`);
  }
}

export async function readAgentFolder(folder: string): Promise<AgentFiles> {
  if (!(await stat(path.join(folder, AGENT_FILE)).catch(() => undefined))?.isFile())
    throw new Refusal(
      `There is no ${AGENT_FILE} in ${folder}. To start an agent, run: glacis agent new NAME`,
    );
  const files: AgentFiles = {};
  let [count, bytes] = [0, 0];
  try {
    for await (const own of pathsIn(folder)) {
      const file = path.join(folder, own);
      bytes += (await stat(file)).size;
      if (++count > MAX_AGENT.files || bytes > MAX_AGENT.bytes)
        throw new Error(
          `an agent has at most ${MAX_AGENT.files} files and ${MAX_AGENT.bytes / 1024 ** 2} MB.`,
        );
      files[own] = decodeText(await readFile(file));
    }
  } catch (error) {
    throw new Refusal(`Cannot read the agent in ${folder}: ${messageOf(error)}`);
  }
  return files;
}
