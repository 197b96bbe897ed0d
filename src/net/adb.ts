// The adb server is the operator's own choice, so it is reached without the scope guard.
import { once, setMaxListeners } from 'node:events';
import { connect } from 'node:net';
import {
  Adb,
  AdbBanner,
  AdbServerClient,
  AdbServerTransport,
  escapeArg,
  type AdbShellProtocolProcess,
} from '@yume-chan/adb';
import { AdbServerNodeTcpConnector } from '@yume-chan/adb-server-node-tcp';
import { type ReadableStream, WritableStream } from '@yume-chan/stream-extra';
import { parseAdbAddress } from '@/domain/device';
import { messageOf, Refusal } from '@/domain/errors';
import { causeOf } from './failures';

const ANSWER_SECONDS = 5;
const COMMAND_SECONDS = 60;
const MAX_OUTPUT_BYTES = 32 * 1024 ** 2;

/** The device, or its server, is gone or does not answer. */
export class DeviceLost extends Refusal {}

export interface Output {
  status: number;
  bytes: Buffer;
  /** Both streams, trimmed. */
  text: string;
}

export interface RunOptions {
  input?: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  seconds?: number;
}

export interface Started {
  /** Never rejects. */
  ended: Promise<void>;
  stop(): void;
}

/** A command is a list of words. Each is quoted, so none is ever read as shell syntax. */
export interface DeviceShell {
  serial: string;
  run(words: readonly string[], options?: RunOptions): Promise<Output>;
  /** For a command that runs until it is stopped. */
  start(words: readonly string[], onOutput: (chunk: Uint8Array) => void): Promise<Started>;
  /** Leads a free port of the device to `target`, such as `tcp:8080`, and gives that port. */
  reverse(target: string): Promise<number>;
  removeReverse(port: number): Promise<void>;
  /** Every later command fails with this reason. */
  abandon(reason: string): void;
}

export interface AttachedDevice {
  serial: string;
  state: AdbServerClient.ConnectionState;
  model?: string;
  open(): Promise<DeviceShell>;
}

export interface AdbServer {
  devices(): Promise<AttachedDevice[]>;
  /** The two ends of a connection to it. */
  addresses(): Promise<{ near: string; far: string }>;
  /** Drops every connection, which ends what was started on its devices. */
  close(): void;
}

async function inTime<Result>(work: Promise<Result>, seconds: number, what: string): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it gave no answer in ${seconds} seconds`)), seconds * 1000);
  });
  try {
    return await Promise.race([work, late]);
  } catch (error) {
    throw error instanceof Refusal ? error : new DeviceLost(`${what}: ${causeOf(error)}.`);
  } finally {
    clearTimeout(timer);
  }
}

function drain(stream: ReadableStream<Uint8Array>, write: (chunk: Uint8Array) => void): Promise<void> {
  return stream.pipeTo(new WritableStream({ write }));
}

async function collect(stream: ReadableStream<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  await drain(stream, (chunk) => void ((size += chunk.length) <= MAX_OUTPUT_BYTES && chunks.push(chunk)));
  return Buffer.concat(chunks);
}

function shellOf(adb: Adb): DeviceShell {
  const { serial, subprocess, reverse } = adb;
  let abandoned: string | undefined;

  function ask<Result>(work: () => Promise<Result>, seconds = COMMAND_SECONDS): Promise<Result> {
    if (abandoned) return Promise.reject(new DeviceLost(abandoned));
    return inTime(work(), seconds, `The device ${serial} was lost`);
  }

  async function spawn(words: readonly string[]): Promise<AdbShellProtocolProcess> {
    if (words.some((word) => word.includes('\0'))) throw new Refusal('A device takes no NUL character.');
    if (!subprocess.shellProtocol) throw new Refusal(`The device ${serial} is too old.`);
    return subprocess.shellProtocol.spawn(words.map(escapeArg));
  }

  async function run(words: readonly string[], input: RunOptions['input']): Promise<Output> {
    const child = await spawn(words);
    async function feed(): Promise<void> {
      const writer = child.stdin.getWriter();
      for await (const chunk of input ?? []) await writer.write(chunk);
      await writer.close();
    }
    // A command may end before it has read its input, and its own message then says why.
    if (input) feed().catch(() => child.kill());
    const [bytes, errors, status] = await Promise.all([
      collect(child.stdout),
      collect(child.stderr),
      child.exited,
    ]);
    await child.kill();
    return {
      status,
      bytes,
      get text() {
        return `${bytes.toString()}\n${errors.toString()}`.trim();
      },
    };
  }

  return {
    serial,
    run: (words, { input, seconds } = {}) => ask(() => run(words, input), seconds),
    async start(words, onOutput) {
      const child = await ask(() => spawn(words));
      const parts = [drain(child.stdout, onOutput), drain(child.stderr, () => undefined), child.exited];
      return { ended: Promise.allSettled(parts).then(() => undefined), stop: () => void child.kill() };
    },
    reverse: async (target) => Number((await ask(() => reverse.addExternal('tcp:0', target))).slice(4)),
    async removeReverse(port) {
      // It is gone already if the device has been unplugged since.
      await ask(() => reverse.remove(`tcp:${port}`)).catch(messageOf);
    },
    abandon: (reason) => void (abandoned ??= reason),
  };
}

export function openAdbServer(address: string): AdbServer {
  const endpoint = parseAdbAddress(address);
  const closing = new AbortController();
  const { signal } = closing;
  setMaxListeners(0, signal);
  class Connector extends AdbServerNodeTcpConnector {
    override connect(): Promise<AdbServerClient.ServerConnection> {
      signal.throwIfAborted();
      return super.connect({ signal });
    }
  }
  const client = new AdbServerClient(new Connector(endpoint));
  const ask = <Result>(work: Promise<Result>): Promise<Result> =>
    inTime(work, ANSWER_SECONDS, 'The adb server cannot be reached');

  async function open({ serial, state, transportId }: AdbServerClient.Device): Promise<DeviceShell> {
    const { features } = await ask(client.getDeviceFeatures({ transportId }));
    const banner = new AdbBanner(state, undefined, undefined, undefined, features);
    const never = new Promise<void>(() => undefined);
    return shellOf(new Adb(new AdbServerTransport(client, serial, banner, transportId, never)));
  }

  return {
    devices: async () =>
      (await ask(client.getDevices(['device', 'unauthorized', 'offline']))).map((device) => ({
        serial: device.serial,
        state: device.state,
        model: device.model?.replaceAll('_', ' '),
        open: () => open(device),
      })),
    async addresses() {
      const socket = connect({ ...endpoint, signal });
      await ask(once(socket, 'connect'));
      const { localAddress: near = '', remoteAddress: far = '' } = socket;
      socket.destroy();
      return { near, far };
    },
    close: () => closing.abort(),
  };
}
