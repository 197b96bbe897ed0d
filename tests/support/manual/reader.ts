import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchPath } from '../scratch';
import { BUILT, SHORT_LIVED, spawnServer } from '../server/process';
import { pageAt } from './pages';

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** A line of sample output. `…` stands for any text, and columns may be wider. */
const patternOf = (line) =>
  new RegExp(`^ *${line.trim().split(/ *… */).map(escaped).join('.*').replace(/ +/g, ' +')} *$`, 'm');

/**
 * Someone who types a page's shell blocks into one terminal, in a folder that has the build and nothing else.
 * `standIns` replace the page's placeholders. What a block exports holds for the next.
 */
export function readerOf(name: string, standIns: Record<string, string> = {}, variables = {}) {
  const { blocks } = pageAt(`docs/${name}.md`);
  const folder = mkdtempSync(scratchPath(`${name}-`));
  const at = (file) => path.join(folder, file);
  const put = (file, content, options?) => {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), content, options);
  };
  const filled = (text) =>
    Object.entries(standIns).reduce((all, [from, to]) => all.replaceAll(from, to), text);
  symlinkSync(path.dirname(BUILT), at('dist'));
  put('.bin/glacis', `#!/bin/sh\nexec "${SHORT_LIVED.command.slice(0, -1).join('" "')}" "$@"\n`, {
    mode: 0o755,
  });
  put('.exported', '');
  const env = { PATH: `${at('.bin')}:${process.env.PATH}`, HOME: folder, ...variables };

  function find(part) {
    const found = blocks.filter(({ language, code }) => language === 'sh' && code.includes(part));
    expect(found, `one shell block of ${name}.md has "${part}"`).toHaveLength(1);
    const next = blocks[blocks.indexOf(found[0]) + 1];
    const promised = next?.language === 'text' ? next.code.trimEnd().split('\n') : [];
    const script = `cd "${folder}"; source .exported; trap 'export -p > .exported' EXIT DEBUG\n${filled(found[0].code)}`;
    const expectPromised = (output) => {
      for (const line of promised) expect(output).toMatch(patternOf(filled(line)));
    };
    return { script, expectPromised };
  }

  return {
    at,
    put,
    read: (file) => readFileSync(at(file), 'utf8'),
    /** Saves the block whose first line is a comment with this path. */
    save(file) {
      put(file, blocks.find(({ code }) => code.split('\n')[0].endsWith(` ${file}`)).code);
    },
    /** Runs the block that holds `part`, which must end with `status` and print the `text` block that follows it. */
    async run(part, { status = 0, input = '' } = {}) {
      const { script, expectPromised } = find(part);
      const [error, stdout, stderr] = await new Promise((resolve) => {
        execFile('bash', ['-ec', script], { env }, (...ending) => resolve(ending)).stdin.end(input);
      });
      expect(error?.code ?? 0, stdout + stderr).toBe(status);
      if (status === 0) expectPromised(stdout);
      return stdout + stderr;
    },
    /** The same for a block that leaves a server running until the test ends. */
    async start(part) {
      const { script, expectPromised } = find(part);
      const server = await spawnServer([], { command: ['bash', '-ec', script], env, detached: true });
      onTestFinished(() => server.stop());
      await expect.poll(() => expectPromised(server.output())).toBeUndefined();
      return server;
    },
  };
}
