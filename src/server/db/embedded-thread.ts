// PGlite runs here, so that a long query never stalls the server's event loop.
import { parentPort, workerData } from 'node:worker_threads';
import { startPglite } from './pglite';

const database = startPglite(workerData as string);
let previous: Promise<unknown> = database.waitReady;

async function execute(steps: Uint8Array[]): Promise<void> {
  const answers = [];
  for (const bytes of steps) {
    const messages = await database.execProtocolStream(bytes, { throwOnError: false });
    // PostgreSQL would restart and replay its journal. PGlite goes on and hangs, so the thread ends here.
    const panic = messages.find((message) => 'severity' in message && message.severity === 'PANIC');
    if (panic) throw new Error(String(Reflect.get(panic, 'message')));
    answers.push(messages);
  }
  // Structured cloning keeps only the message and stack of an Error, so send plain copies.
  parentPort?.postMessage(
    answers
      .flat()
      .map((message) => ({ ...message, ...('message' in message && { message: message.message }) })),
  );
}

async function close(): Promise<void> {
  await database.close();
  parentPort?.close();
}

parentPort?.on('message', (request: Uint8Array[] | 'close') => {
  previous = previous.then(() => (request === 'close' ? close() : execute(request)));
});
