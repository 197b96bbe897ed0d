// A private network with one site and a scanner. It runs in a namespace of its own, whose only way out is a Unix
// socket that leads to the server. Arguments: that socket, what the site does, and the scanner's flags.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createSite } from 'node:http';
import { connect, createServer } from 'node:net';
import { isInNamespace } from './namespace';
import { BUILT } from './server/process';

if (!isInNamespace) throw new Error('This lab runs only in a namespace of its own.');
const [socketPath, manner, ...flags] = process.argv.slice(2);

execFileSync('ip', ['address', 'add', '10.0.0.5/32', 'dev', 'lo']);
const site = createSite((request, response) => {
  console.log(`The site was asked for ${request.url}`);
  if (manner === 'hangs') request.socket.on('close', () => console.log('The scan hung up.'));
  else
    response.writeHead(200, { 'content-type': 'text/html', server: manner }).end('<title>Intranet</title>');
});
const way = createServer((inner) => {
  const outer = connect(socketPath).on('error', () => inner.destroy());
  inner
    .on('error', () => outer.destroy())
    .pipe(outer)
    .pipe(inner);
});
await Promise.all([
  once(site.listen(80, '10.0.0.5'), 'listening'),
  once(way.listen(4100, '127.0.0.1'), 'listening'),
]);

const command = [BUILT, 'scanner', '--server', 'http://127.0.0.1:4100', ...flags];
const [status] = await once(spawn(process.execPath, command, { stdio: 'inherit' }), 'exit');
process.exit(status ?? 1);
