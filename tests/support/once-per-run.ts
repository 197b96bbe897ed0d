import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { json } from 'node:stream/consumers';

/**
 * Makes some plain data in the first worker that asks, and hands it to the run's other workers. The name of an
 * abstract socket is the lock, so nothing outlives the run. Where that fails, each worker makes its own.
 */
export async function oncePerRun<Data>(name: string, make: () => Promise<Data>): Promise<Data> {
  if (process.platform !== 'linux') return make();
  const address = `\0glacis-${name}-${process.ppid}`;
  const server = createServer().unref();
  try {
    await once(server.listen(address), 'listening');
  } catch {
    return (json(connect(address)) as Promise<Data>).catch(make);
  }
  const made = make();
  server.on('connection', (socket) => {
    socket.on('error', () => undefined);
    made.then(
      (data) => socket.end(JSON.stringify(data)),
      () => socket.destroy(),
    );
  });
  return made;
}
