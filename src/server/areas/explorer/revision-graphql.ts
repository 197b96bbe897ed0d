import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { builder } from '../../graphql/builder';
import { builtFolder } from '../../http/portal';
import { hasApp, sourceOf } from './explorer-service';
import { IdeType } from './graphql-types';

let release: Promise<string> | undefined;

/** Two builds with one version number can render code differently, so the built scripts themselves are hashed. */
async function hashOfRelease(): Promise<string> {
  const folder = builtFolder('.');
  const hash = createHash('sha256');
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.js')).sort())
    hash.update(await readFile(path.join(folder, name)));
  return hash.digest('hex');
}

builder.objectField(IdeType, 'revision', (t) =>
  t.string({
    description:
      "Files and code may be cached while this stays the same. It follows the app, its mapping file, the scan's progress, retention and the release of Glacis.",
    resolve: async (scan, _, context) => {
      const source = hasApp(scan) ? await sourceOf(context, scan) : undefined;
      const files = [source, source?.mapping].map((file) => file && path.basename(file.path));
      const state = [
        await (release ??= hashOfRelease()),
        scan.createdTime,
        scan.progress,
        scan.recordsPrunedTime,
        files,
      ];
      return createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 16);
    },
  }),
);
