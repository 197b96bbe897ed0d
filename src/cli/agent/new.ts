import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Command } from 'commander';
import { AGENT_FILE, AGENT_NAME } from '@/domain/agent';
import { messageOf, Refusal } from '@/domain/errors';
import { examples } from '../options';
import { print } from '../output';
import { readAgentFolder } from './folder';

/** What the starters call themselves. */
const PLACEHOLDER = 'my-agent';

async function create(folder: string, flags: { templates?: true }): Promise<void> {
  const name = path.basename(path.resolve(folder));
  if (!AGENT_NAME.test(name)) {
    throw new Refusal(
      `"${name}" cannot name an agent. Use up to 64 lower-case letters, digits, "-" and "_", starting with a letter.`,
    );
  }
  const present = await readdir(folder).catch(() => []);
  if (present.some((entry) => !entry.startsWith('.')))
    throw new Refusal(`${folder} is not empty. Name a new folder.`);

  const starter = `#built/starters/${flags.templates ? 'templates' : 'module'}/${AGENT_FILE}`;
  const files = await readAgentFolder(path.dirname(createRequire(import.meta.url).resolve(starter)));
  try {
    for (const [own, text] of Object.entries(files)) {
      const file = path.join(folder, own);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, text.replaceAll(PLACEHOLDER, name), { flag: 'wx' });
    }
  } catch (error) {
    throw new Refusal(`Cannot write the agent: ${messageOf(error)}`);
  }
  print([
    ...Object.keys(files).map((own) => `Wrote ${path.join(folder, own)}`),
    '',
    `Run its cases:    glacis agent test ${folder}`,
    `Use it in a scan: glacis scan URL --profile full --agent ${folder}`,
  ]);
}

export function defineNew(command: Command): void {
  command
    .description('Start an agent, with a working check and its cases')
    .argument('<folder>', 'a new folder, whose name the agent takes')
    .option('--templates', "start with a template in nuclei's format in place of a TypeScript module")
    .addHelpText(
      'after',
      examples('glacis agent new status-page', 'glacis agent new our-templates --templates'),
    )
    .action(create);
}
