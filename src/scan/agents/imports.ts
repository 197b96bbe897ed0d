import { posix } from 'node:path';
import type { AgentFiles } from '@/domain/agent';

/** The agent's own module that an import names. The machine's files are never looked at. */
export function resolveImport(files: AgentFiles, from: string, specifier: string): string | undefined {
  if (!/^\.\.?(?:\/|$)/.test(specifier)) return undefined;
  const path = posix.join(posix.dirname(from), specifier);
  const candidates = [
    path,
    path.replace(/\.js$/, '.ts'),
    `${path}.ts`,
    `${path}.js`,
    posix.join(path, 'index.ts'),
  ];
  return candidates.find((one) => /(?<!\.d)\.(?:ts|js|json)$/.test(one) && Object.hasOwn(files, one));
}
