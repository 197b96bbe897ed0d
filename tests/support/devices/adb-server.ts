// An adb server with fake devices, after adb's OVERVIEW.TXT and SERVICES.TXT. The shell is version 2 of its protocol.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PassThrough } from 'node:stream';

const [STDIN, STDOUT, STDERR, EXIT, CLOSE_STDIN] = [0, 1, 2, 3, 4];
const VERSION = '0029';
const FEATURES = 'shell_v2';

const sized = (text) => Buffer.byteLength(text).toString(16).padStart(4, '0') + text;

/** `take(count)` gives that many bytes, or nothing once the peer has hung up. */
function readerOf(socket) {
  const chunks = socket.iterator({ destroyOnReturn: false });
  let held = Buffer.alloc(0);
  return async (count) => {
    while (held.length < count) {
      const { done, value } = await chunks.next().catch(() => ({ done: true }));
      if (done) return undefined;
      held = Buffer.concat([held, value]);
    }
    const taken = held.subarray(0, count);
    held = held.subarray(count);
    return taken;
  };
}

async function runShell(socket, take, device, line) {
  const send = (id, data) => {
    const bytes = Buffer.from(data);
    const head = Buffer.from([id, 0, 0, 0, 0]);
    head.writeUInt32LE(bytes.length, 1);
    if (socket.writable) socket.write(Buffer.concat([head, bytes]));
  };
  const stdin = new PassThrough();
  async function untilHangUp() {
    for (let head; (head = await take(5));) {
      const data = await take(head.readUInt32LE(1));
      if (head[0] === STDIN && data) stdin.write(data);
      if (head[0] === CLOSE_STDIN) stdin.end();
    }
    stdin.end();
  }
  const status = await device.run(line, {
    stdin,
    hungUp: untilHangUp(),
    out: (data) => send(STDOUT, data),
    err: (data) => send(STDERR, data),
  });
  send(EXIT, [status]);
  socket.end();
}

function reverse(device, request) {
  const [, port, target] = /^forward:tcp:(\d+);(.+)$/.exec(request) ?? [];
  if (target) {
    const bound = Number(port) || device.nextPort++;
    device.reverses.set(bound, target);
    return `OKAY${sized(String(bound))}`;
  }
  if (request === 'list-forward')
    return sized([...device.reverses].map(([from, to]) => `host tcp:${from} ${to}\n`).join(''));
  const listener = request.replace('killforward:', '');
  return device.reverses.delete(Number(listener.slice(4)))
    ? 'OKAY'
    : `FAIL${sized(`listener '${listener}' not found`)}`;
}

export async function startAdbServer(devices, { port = 0, host = '127.0.0.1' } = {}) {
  const sockets = new Set();
  const idOf = (device) => devices.indexOf(device) + 1;

  function list(isLong) {
    const long = (device) =>
      `${device.serial.padEnd(22)} ${device.state} ${device.state === 'device' ? `product:fake model:${device.model} device:fake ` : ''}transport_id:${idOf(device)}\n`;
    return devices.map((device) => (isLong ? long(device) : `${device.serial}\t${device.state}\n`)).join('');
  }

  async function serve(socket) {
    const take = readerOf(socket);
    const reply = (text) => void socket.end(`OKAY${sized(text)}`);
    const fail = (why) => void socket.end(`FAIL${sized(why)}`);
    let device;
    for (let length; (length = await take(4));) {
      const request = String(await take(parseInt(length.toString(), 16)));
      if (request === 'host:version') return reply(VERSION);
      if (/^host:devices(-l)?$/.test(request)) return reply(list(request.endsWith('-l')));
      if (/^host.*:features$/.test(request)) return reply(FEATURES);
      const [, form, name] =
        /^host:(transport-id|transport|tport:serial|tport|transport-any):?(.*)$/.exec(request) ?? [];
      if (form) {
        const isNamed = (one) => (form === 'transport-id' ? String(idOf(one)) : one.serial) === name;
        device = /any$/.test(request) ? devices[0] : devices.find(isNamed);
        if (device?.state !== 'device')
          return fail(device ? `device ${device.state}` : `device '${name}' not found`);
        device.connections.add(socket);
        socket.on('close', () => device.connections.delete(socket)).write('OKAY');
        if (form.startsWith('tport')) socket.write(Buffer.from([idOf(device), 0, 0, 0, 0, 0, 0, 0]));
        continue;
      }
      const [, service = '', rest] = /^([^:]*):(.*)$/s.exec(request) ?? [];
      if (!device || !/^(shell,v2\b|reverse$)/.test(service)) return fail('unknown host service');
      socket.write('OKAY');
      return service === 'reverse'
        ? void socket.end(reverse(device, rest))
        : runShell(socket, take, device, rest);
    }
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    void serve(socket);
  });
  await once(server.listen(port, host), 'listening');
  return {
    address: `${host}:${server.address().port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
