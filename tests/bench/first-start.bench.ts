// A new user's first minutes. It clones the last commit, and counts on the npm cache that this checkout's install left.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../support/browser/chromium';
import { spawnServer } from '../support/server/process';
import { seconds } from './harness';
import { timed } from './server-lab';

export default async function () {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-bench-'));
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  let server;
  try {
    const page = await browser.newPage();
    const time = await timed(async () => {
      execFileSync('git', ['clone', '--quiet', '.', folder]);
      const command = ['npm', '--prefix', folder, 'start', '--'];
      server = await spawnServer(['--port', '0', '--offline'], { command, detached: true });
      await page.goto(`${server.url}/account/login`);
      await page.locator('input[type=password]').first().waitFor();
    });
    return [
      {
        measure: 'From `git clone` and `npm start` to the login page, with a warm npm cache',
        glacis: seconds(time / 1000),
        goal: '120 s',
        met: time <= 120_000,
      },
    ];
  } finally {
    await browser.close();
    await server?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
