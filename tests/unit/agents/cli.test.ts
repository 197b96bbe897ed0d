import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shareArguments } from '@/cli/agent/flags';
import { readAgentFolder } from '@/cli/agent/folder';
import { readCases } from '@/scan/agents/cases/case-file';
import { glacis } from '../../support/cli';
import { scratchPath, writeTemporary } from '../../support/scratch';

const MANUAL = readFileSync(new URL('../../../docs/writing-agents.md', import.meta.url), 'utf8');
const block = (language: string) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(MANUAL)![1];

test("the manual's case is valid, and a failed case or a folder in use ends the command", async () => {
  await glacis('agent', 'new', 'status-page');
  expect(readCases('example.yaml', block('yaml'))).toHaveLength(1);

  writeFileSync(scratchPath('status-page/agent.ts'), 'export default () => {};');
  expect(await glacis('agent', 'test', 'status-page')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Expected open-status-page, which was not reported.'),
  });
  expect(await glacis('agent', 'new', 'status-page')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not empty'),
  });
});

test('the starter with a template passes its cases, and a link is no part of an agent', async () => {
  await glacis('agent', 'new', 'ours', '--templates');
  expect(await glacis('agent', 'test', 'ours')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 cases passed.'),
  });

  symlinkSync(writeTemporary('{}', 'outside.json'), scratchPath('ours/link.json'));
  symlinkSync(scratchPath(), scratchPath('ours/up'));
  expect(Object.keys(await readAgentFolder(scratchPath('ours'))).sort()).toEqual([
    'agent.yaml',
    'cases/status-page.yaml',
    'templates/open-status-page.yaml',
  ]);
});

test('an argument goes to each agent that takes it, or to the one that it names', () => {
  const agents = ['a', 'b'].map((name) => ({ name, argumentNames: ['path'] }));
  const given = [
    { agent: 'b', name: 'path', value: '/b' },
    { name: 'path', value: '/all' },
  ];
  expect(shareArguments(agents, given)).toEqual([{ path: '/all' }, { path: '/b' }]);
  expect(() => shareArguments(agents, [{ name: 'pth', value: '' }])).toThrow('They take: a.path, b.path.');
});
