// Installs the package outside the checkout, as a user would, and runs it: `npm run test:install [-- git]`.
// It packs the present build; with `git`, npm clones the last commit and builds that, which takes minutes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from './support/server/client';
import { spawnServer } from './support/server/process';

const checkout = process.cwd();
const folder = mkdtempSync(path.join(tmpdir(), 'glacis-install-'));
const run = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function source() {
  if (process.argv[2] === 'git') return `git+${pathToFileURL(checkout)}`;
  run('npm', ['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', folder], checkout);
  return path.join(folder, readdirSync(folder)[0]);
}

try {
  const spec = source();
  writeFileSync(path.join(folder, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', spec]);
  process.chdir(folder);
  const command = path.join(folder, 'node_modules/.bin/glacis');
  const app = path.join(folder, 'node_modules/glacis/dist/samples/shop-vulnerable.apk');

  const report = JSON.parse(run(command, ['scan', app, '--format', 'json']));
  assert(report.findings.some(({ checkId }) => checkId === 'debuggable-app'));
  run(command, ['agent', 'new', 'first']);
  run(command, ['agent', 'test', 'first']);

  const server = await spawnServer(['--port', '0', '--offline'], { command: [command, 'serve'] });
  try {
    const text = async (route) => (await fetch(server.url + route)).text();
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await text('/account/login'))[1];
    assert.equal((await fetch(server.url + script)).status, 200);
    assert.match(await text('/licences.txt'), /## react /);
    for (const browser of ['chrome', 'firefox'])
      assert.match(await text(`/apis/extension/glacis-${browser}.zip`), /^PK/);
    assert.equal((await (await register(server)).scanApp(app)).progress, 'done');
  } finally {
    await server.stop();
  }
  console.log('The installed package scans, and serves the portal and the extension.');
} finally {
  process.chdir(checkout);
  rmSync(folder, { recursive: true, force: true });
}
