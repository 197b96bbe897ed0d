import { readFiles } from '@/facts/web-probes';
import { defineProbe } from './ledger';
import { readableText } from './replies';
import type { Input } from './targets';

const DEPTH = 12;
/** Files that name the operating system, and hold nothing about its users. */
const UNIX = { file: '/etc/os-release', folder: 'etc', line: /\bPRETTY_NAME=/ };
const WINDOWS = { file: '\\windows\\win.ini', folder: 'windows', line: /; for 16-bit app support/ };

function attempts(value: string): [string, typeof UNIX][] {
  const up = (step: string, { file }: typeof UNIX): string => step.repeat(DEPTH) + file.slice(1);
  // Some applications insist on their own folder at the start.
  const folder = /^[^:]*\//.exec(value)?.[0] ?? '';
  return [
    [folder + up('../', UNIX), UNIX],
    [UNIX.file, UNIX],
    [folder + up('....//', UNIX), UNIX],
    [up('..\\', WINDOWS), WINDOWS],
  ];
}

export const traversal = defineProbe({
  fact: readFiles,
  idle: 'The crawl found no parameters of requests that only read.',
  // A request that writes might write to the file.
  applies: ({ writes }: Input) => !writes,
  async *run({ at, parameter, baseline, submit }: Input) {
    for (const [path, { file, folder, line }] of attempts(parameter.value)) {
      const reply = await submit(path);
      const proof = line.exec(reply.text)?.[0];
      if (!proof || line.test(readableText(baseline))) continue;
      // The same words, but no file: a search that finds an article about the file finds it again.
      const control = await submit(path.replace(new RegExp(`${folder}.`), '$&$&'));
      const { response, ...exchange } = reply.evidence(proof);
      const exchanges = [{ ...exchange, response: { ...response, body: `${proof}***` } }];
      yield { ...at, file, inControl: line.test(control.text), exchanges };
      return;
    }
  },
});
