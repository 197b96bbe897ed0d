import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { BUILT } from '../server/process';

/** Asks the built command for its completions, again and again in one process, which loads its modules once. */
const WALK = `
let [asked, printed] = [0, ''];
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => (printed += text);
process.stdout.setMaxListeners(0);
async function complete(...words) {
  [process.argv, printed] = [['node', 'glacis', '__complete', ...words], ''];
  await import('${pathToFileURL(BUILT)}?' + asked++);
  return printed.split('\\n').filter(Boolean).map((line) => line.split('\\t'));
}
async function walk(...path) {
  const command = { flags: (await complete(...path, '-')).map(([flag]) => flag), commands: {} };
  for (const [name, summary] of await complete(...path, ''))
    if (summary !== undefined && name !== 'help') command.commands[name] = await walk(...path, name);
  return command;
}
write(JSON.stringify(await walk()));`;

export interface CommandTree {
  flags: string[];
  commands: Record<string, CommandTree>;
}

export const commandTree = (): CommandTree =>
  JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', WALK], { encoding: 'utf8' }));
