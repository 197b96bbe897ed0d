// All that a scanner's key opens.
import { open } from 'node:fs/promises';
import { isIP } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { ATTEMPTS_PATH, BATCH_LIMITS, BATCH_TYPE, POLL_PATH, type PollReply } from '@/scan/scanner-protocol';
import type { Callers } from '../../area';
import { transact, type Context } from '../../context';
import { insertBatch, renewAttempt } from './attempt-store';
import { claimScan } from './claims';
import { authenticateScanner, healthShape, recordPresence, type Caller } from './presence';
import { SERVER_VERSION } from './state';
import type { AttemptKey } from './tables';

const MAX_POLL_BYTES = 8 * 1024 ** 2;
const NUMBER = '(^\\d{1,9}$)';
const ATTEMPT = `${ATTEMPTS_PATH}/:scanId${NUMBER}/:attempt${NUMBER}`;

/** Of a scanner of another version, whose health may have another shape. */
const greetingShape = z.object({
  version: z.string().regex(/^[\w.+-]{1,50}$/),
  health: healthShape.optional().catch(undefined),
});
const pollShape = z.object({
  health: healthShape,
  wantsScan: z.boolean(),
  addresses: z.array(z.tuple([z.string(), z.array(z.string().refine(isIP)).max(100)])).default([]),
});

function shaped<Value>(shape: z.ZodType<Value>, body: unknown): Value {
  const { data, error } = shape.safeParse(body);
  if (error) throw new Refusal(`The request has the wrong shape at "${error.issues[0]?.path.join('.')}".`);
  return data;
}

async function poll(caller: Caller, body: unknown): Promise<PollReply> {
  const { version, health } = shaped(greetingShape, body);
  await recordPresence(caller, version, health);
  const reply = { version: SERVER_VERSION, name: caller.scanner.name, zone: caller.scanner.zone };
  if (version !== SERVER_VERSION) return reply;
  const { wantsScan, addresses } = shaped(pollShape, body);
  return wantsScan ? { ...reply, ...(await claimScan(caller, new Map(addresses))) } : reply;
}

interface AttemptRoute {
  Params: { scanId: string; attempt: string; number?: string };
}

/** A scan that is another's, is unknown or has moved on gets one answer. */
async function hold(
  context: Context,
  { scanner }: Caller,
  params: AttemptRoute['Params'],
): Promise<{ key: AttemptKey; batchCount: number; files: string[] }> {
  const key = { scanId: Number(params.scanId), attempt: Number(params.attempt) };
  const held = await renewAttempt(context, scanner.id, key);
  if (!held)
    throw new Refusal('This scanner does not hold that scan: it was stopped, or has moved on.', 'CONFLICT');
  return { key, ...held };
}

export function scannerRoutes(outer: FastifyInstance, { guest }: Callers): void {
  const callers = new WeakMap<FastifyRequest, Promise<Caller>>();
  const callerOf = (request: FastifyRequest): Promise<Caller> => {
    const caller =
      callers.get(request) ??
      guest(request).then(({ platform }) => authenticateScanner(platform, request.headers.authorization));
    callers.set(request, caller);
    return caller;
  };

  void outer.register(async (app) => {
    // The caller is known before a large body is read.
    app.addHook('onRequest', async (request) => void (await callerOf(request)));
    app.addContentTypeParser(BATCH_TYPE, { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

    app.post(POLL_PATH, { bodyLimit: MAX_POLL_BYTES }, async (request) =>
      poll(await callerOf(request), request.body),
    );
    app.post<AttemptRoute>(`${ATTEMPT}/lease`, async (request) => {
      const caller = await callerOf(request);
      await hold(caller.context, caller, request.params);
      return {};
    });
    app.get<AttemptRoute>(`${ATTEMPT}/files/:number${NUMBER}`, async (request, reply) => {
      const caller = await callerOf(request);
      const { files } = await hold(caller.context, caller, request.params);
      const path = files[Number(request.params.number)];
      const file = path && (await open(path).catch(() => undefined));
      if (!file) throw new Refusal('The server does not have a file that the scan needs.', 'NOT_FOUND');
      const { size } = await file.stat();
      return reply
        .type('application/octet-stream')
        .header('content-length', size)
        .send(file.createReadStream());
    });
    app.post<AttemptRoute>(
      `${ATTEMPT}/batches/:number${NUMBER}`,
      { bodyLimit: BATCH_LIMITS.packedBytes },
      async (request) => {
        const [caller, { body, params }] = [await callerOf(request), request];
        if (!Buffer.isBuffer(body)) throw new Refusal(`A batch is sent as ${BATCH_TYPE}.`);
        await transact(caller.context, async (context) => {
          const { key, batchCount } = await hold(context, caller, params);
          const number = Number(params.number);
          if (number > batchCount + 1) throw new Refusal(`Batch ${batchCount + 1} comes next.`);
          if (number > batchCount) await insertBatch(context, key, number, body);
        });
        return {};
      },
    );
  });
}
