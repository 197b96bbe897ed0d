// Runs in a mount namespace of its own: the embedded database on a small disk that fills up. Prints what happened.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { logIn, register } from './server/client';
import { SHORT_LIVED, spawnServer } from './server/process';

const [disk, template] = process.argv.slice(2);
execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', disk]);
const [data, filler] = ['data', 'filler'].map((name) => path.join(disk, name));
cpSync(template, data, { recursive: true });
const start = () => spawnServer(['--port', '0', '--offline', '--data', data], SHORT_LIVED);
const said = (promise) =>
  promise.then(
    () => 'It worked.',
    ({ message }) => message,
  );
function addAssets(client, prefix, count) {
  const assets = Array.from(
    { length: count },
    (_, at) => `{ domain: { name: "${prefix}${at}.example.test" } }`,
  );
  return client.call(`mutation { createNgAssets(assets: [${assets}]) { assets { __typename } } }`);
}

let server = await start();
const user = await register(server);
await addAssets(user, 'before', 1);
try {
  writeFileSync(filler, Buffer.alloc(160 * 2 ** 20));
} catch {
  // It has taken all the room.
}
const upload = await said(user.startAppScan('tests/fixtures/ios/shop-fixed.ipa', 'ios'));
const write = await said(addAssets(user, 'during', 500));
await server.stop('SIGKILL');

rmSync(filler);
server = await start();
const again = await logIn(server, user.email);
await addAssets(again, 'after', 1);
const { pageInfo } = await again.call('{ ngAssets { pageInfo { count } } }');
await server.stop();
console.log(JSON.stringify({ upload, write, assets: pageInfo.count }));
