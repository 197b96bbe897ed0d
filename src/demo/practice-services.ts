// Stand-ins that speak just enough of each protocol to be named and checked. They hold no data and run no command.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { DATA_STORES } from './services/data-stores';
import { HTTP_APIS } from './services/http-apis';
import { REMOTE_ACCESS } from './services/remote-access';
import type { Script } from './services/script';

const IDLE_MS = 30_000;

export interface PracticeServicesOptions {
  variant: 'flawed' | 'correct';
  host?: string;
  /** By service. One that is left out takes any free port. */
  ports?: Record<string, number>;
}

export interface PracticeServices {
  /** By service, such as `ssh` or `redis`. */
  ports: Record<string, number>;
  close(): Promise<void>;
}

function play({ greeting, reply }: Script, socket: Socket): void {
  let turn = 0;
  socket.setEncoding('latin1').setTimeout(IDLE_MS, () => socket.destroy());
  socket.on('error', () => undefined);
  socket.on('data', (request: string) => {
    const answer = reply(request, turn++);
    if (answer === undefined) socket.destroy();
    else socket.write(answer, 'latin1');
  });
  if (greeting) socket.write(greeting, 'latin1');
}

export async function startPracticeServices({
  variant,
  host = '127.0.0.1',
  ports: wanted = {},
}: PracticeServicesOptions): Promise<PracticeServices> {
  const servers: Server[] = [];
  const sockets = new Set<Socket>();
  const ports: Record<string, number> = {};
  async function close(): Promise<void> {
    const closing = servers.splice(0).map((server) => once(server.close(), 'close'));
    for (const socket of sockets) socket.destroy();
    await Promise.all(closing);
  }

  try {
    for (const [name, twin] of Object.entries({ ...REMOTE_ACCESS, ...DATA_STORES, ...HTTP_APIS })) {
      const script = twin(variant === 'flawed');
      const server = createServer((socket) => {
        sockets.add(socket.on('close', () => sockets.delete(socket)));
        play(script, socket);
      });
      await once(server.listen(wanted[name] ?? 0, host), 'listening');
      servers.push(server);
      ports[name] = (server.address() as AddressInfo).port;
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { ports, close };
}
