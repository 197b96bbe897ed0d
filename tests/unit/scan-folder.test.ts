import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sweepScanFolders } from '@/scan/process/scan-folder';
import { scratchPath } from '../support/scratch';

test('only the folders of scans that nobody touches any more are swept', async () => {
  const parent = scratchPath('temporary');
  const folders = { 'glacis-scan.killed': -3600, 'glacis-scan.living': 3600, 'glacis-scan-report': -3600 };
  for (const [name, seconds] of Object.entries(folders)) {
    const [folder, time] = [path.join(parent, name), Date.now() / 1000 + seconds];
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, '0'), 'an app');
    utimesSync(folder, time, time);
  }
  symlinkSync('glacis-scan-report', path.join(parent, 'glacis-scan.linked'));
  await sweepScanFolders(parent);
  expect(readdirSync(parent).sort()).toEqual([
    'glacis-scan-report',
    'glacis-scan.linked',
    'glacis-scan.living',
  ]);
});
