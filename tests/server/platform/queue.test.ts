import { once } from 'node:events';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Refusal } from '@/domain/errors';
import { areas } from '@/server/all-areas';
import { notify } from '@/server/areas/notifications/service';
import { transact } from '@/server/context';
import { sweepFiles, writeFile } from '@/server/files/files';
import { reactTo } from '@/server/queue/definition';
import { emit, endJob, enqueue, setJobResult } from '@/server/queue/jobs';
import { Worker } from '@/server/queue/worker';
import { startMailbox } from '../../support/server/mailbox';
import { useServer } from '../../support/server/server';

const bodies = new Map();
const testJob = { name: 'test.job', lane: 'tasks', run: (run, key) => bodies.get(key)(run) };
const happened = { name: 'test.happened' };
const reactions = [];
const reaction = reactTo(happened, {
  name: 'test.reaction',
  run: async ({ context }, data) => void reactions.push({ data, ...context }),
});
areas.push({ jobs: [testJob, reaction] });

const mailbox = await startMailbox();
afterAll(mailbox.close);
const server = useServer({ smtpUrl: mailbox.url, logLevel: 'silent' });
let user;
beforeAll(async () => void (user = await server.register()));

async function start(body, owner = user) {
  bodies.set(bodies.size, body);
  return (await enqueue(server.contextOf(owner), testJob, bodies.size - 1, { title: 'Test' })).id;
}
const jobNow = (id) => user.call(`{ job(jobId: "${id}") { status progress step } }`);

test('a job shows its progress, and stopping it aborts the run and refuses its later writes', async () => {
  let lateWrite;
  const id = await start(async (run) => {
    run.progress(0.4, 'Halfway');
    await once(run.signal, 'abort');
    lateWrite = await run.transact(async () => 'written').catch(() => 'refused');
  });
  await expect.poll(() => jobNow(id)).toEqual({ status: 'IN_PROGRESS', progress: 0.4, step: 'Halfway' });
  expect(await user.call('{ jobs(running: true) { id } }')).toEqual([{ id }]);
  await endJob(server.contextOf(user), id, 'REVOKED');
  await expect.poll(() => lateWrite).toBe('refused');
  expect(await jobNow(id)).toMatchObject({ status: 'REVOKED' });
});

test('an error is tried again and then hidden; a refusal is shown and not tried again', async () => {
  const runs = { error: 0, refusal: 0 };
  const failing = await start(() => Promise.reject(new Error(`internal ${runs.error++}`)));
  const refused = await start(() => Promise.reject(new Refusal(`Bad file ${runs.refusal++}`)));
  expect(await user.jobEnd(failing)).toMatchObject({
    status: 'FAILURE',
    error: expect.stringContaining('server log'),
  });
  expect(await user.jobEnd(refused)).toMatchObject({ status: 'FAILURE', error: 'Bad file 0' });
  expect(runs).toEqual({ error: 3, refusal: 1 });
});

test('a job whose lease runs out goes to a new attempt, and the old one can write no more', async () => {
  const attempts = [];
  const id = await start((run) => (attempts.push(run) === 1 ? once(run.signal, 'abort') : undefined));
  await expect.poll(() => attempts.length).toBe(1);
  const expire = server.platform.db
    .updateTable('job')
    .set({ leaseTime: new Date(0) })
    .where('id', '=', id)
    .where('attempt', '=', 1);
  await expect
    .poll(async () => (await expire.where('status', '=', 'IN_PROGRESS').execute()) && attempts.length, {
      interval: 20,
    })
    .toBe(2);
  await expect(attempts[0].transact(async () => 'written')).rejects.toThrow();
  expect(await user.jobEnd(id)).toMatchObject({ status: 'SUCCESS' });
});

test("a free slot goes to the organisation that holds the fewest, whatever another's backlog", async () => {
  const other = await server.register();
  await server.idle();
  const [begun, ends] = [[], new Map()];
  const queue = (name, owner) =>
    start(() => new Promise((end) => void (ends.set(name, end), begun.push(name))), owner);
  for (const [count, name] of ['a1', 'a2'].entries()) {
    await queue(name, user);
    await expect.poll(() => begun.length).toBe(count + 1);
  }
  for (const name of ['a3', 'a4', 'a5']) await queue(name, user);
  for (const name of ['b1', 'b2']) await queue(name, other);

  for (const [count, name] of ['a1', 'a2', 'b1', 'b2', 'a3'].entries()) {
    ends.get(name)();
    await expect.poll(() => begun.length).toBe(count + 3);
  }
  expect(begun).toEqual(['a1', 'a2', 'b1', 'a3', 'b2', 'a4', 'a5']);
  for (const end of ends.values()) end();
  await server.idle();
});

test('a job starts over, at no cost to its tries, if the database has lost one of its steps', async () => {
  const { db } = server.platform;
  const steps = [];
  const id = await start(async (run) => {
    await run.transact(async () => steps.push('first'));
    if (steps.length === 1) await sql`update job set write_count = 0 where id = ${run.id}`.execute(db);
    await run.transact(async () => steps.push('second'));
  });
  expect(await user.jobEnd(id)).toMatchObject({ status: 'SUCCESS' });
  expect(steps).toEqual(['first', 'first', 'second']);
  expect(await db.selectFrom('job').select('failures').where('id', '=', id).execute()).toEqual([
    { failures: 0 },
  ]);
});

test('a shutdown hands a running job to the next start', async () => {
  let runs = 0;
  const id = await start(async ({ signal }) => {
    if (++runs === 1) await once(signal, 'abort').then(() => signal.throwIfAborted());
  });
  await expect.poll(() => runs).toBe(1);
  await server.restart();
  expect(await user.jobEnd(id)).toMatchObject({ status: 'SUCCESS' });
  expect(runs).toBe(2);
});

test('a shutdown cuts a job off between its steps', async () => {
  let runs = 0;
  const steps = [];
  const id = await start(async (run) => {
    const attempt = ++runs;
    if (attempt === 1) await once(run.signal, 'abort');
    await run.transact(async () => steps.push(attempt));
  });
  await expect.poll(() => runs).toBe(1);
  await server.restart();
  expect(await user.jobEnd(id)).toMatchObject({ status: 'SUCCESS' });
  expect(steps).toEqual([2]);
});

test('a worker that stops hands back a job that it was just claiming, and claims no other', async () => {
  await server.idle();
  const { db, courier } = server.platform;
  const late = { name: 'test.late', lane: 'tasks', run: async ({ signal }) => signal.throwIfAborted() };
  const work = vi.spyOn(courier.boss, 'work').mockResolvedValue('poller');
  const offWork = vi.spyOn(courier.boss, 'offWork').mockResolvedValue();
  const worker = new Worker(server.platform, [late], []);
  await worker.start();
  const [[, handle]] = work.mock.calls;
  const { id } = await enqueue(server.contextOf(user), late, null);
  const row = db.selectFrom('job').select(['status', 'attempt', 'failures']).where('id', '=', id);

  void handle([{ data: { jobId: id } }]);
  await worker.stop();
  const afterStop = await row.execute();
  await handle([{ data: { jobId: id } }]);
  const afterLateMessage = await row.execute();
  for (const spy of [work, offWork]) spy.mockRestore();
  await db.deleteFrom('job').where('id', '=', id).execute();

  expect(afterStop).toEqual([{ status: 'NOT_STARTED', attempt: 1, failures: 0 }]);
  expect(afterLateMessage).toEqual(afterStop);
});

test('an event is delivered with its actor, and only if its transaction commits', async () => {
  const undone = transact(server.contextOf(user), async (context) => {
    await emit(context, happened, 'undone');
    throw new Error('rolled back');
  });
  await expect(undone).rejects.toThrow('rolled back');
  await transact(server.contextOf(user), (context) => emit(context, happened, 'kept'));
  await server.idle();
  expect(reactions).toMatchObject([
    {
      data: 'kept',
      access: { organisationId: user.organisationId, userId: null },
      cause: { userId: user.userId, trail: ['test.reaction'] },
    },
  ]);
});

test('a result downloads as an attachment, for its owner alone, and outlives a sweep', async () => {
  const id = await start(async (run) => {
    const file = await writeFile(run.context, 'größe"\r\n.html', ['<p>', 'hello']);
    await run.finish((context) => setJobResult(context, run.id, file.id));
  });
  await user.jobEnd(id);
  const { files } = server.platform;
  const orphan = await files.receive(['nobody refers to this']);
  await files.keep(orphan);
  const everything = () => files.writtenBefore(new Date(Date.now() + 60_000));
  await sweepFiles.run({ ...server.platform, files: { ...files, writtenBefore: everything } });
  expect(await everything()).not.toContain(orphan.hash);

  const response = await user.fetch(`/apis/job/result/${id}/`);
  expect(await response.text()).toBe('<p>hello');
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; .*gr%C3%B6%C3%9Fe%22%0D%0A.html$/,
  );
  for (const other of [await user.invite('Admin'), await server.register()]) {
    expect((await other.fetch(`/apis/job/result/${id}/`)).status).toBe(404);
  }
  expect((await fetch(`${server.url}/apis/job/result/${id}/`)).status).toBe(401);
});

test('mail is tried again after a passing failure, and its text cannot add a header', async () => {
  mailbox.failNext(451);
  const notice = { level: 'info', message: 'Hello\r\nBcc: other@example.test', path: '/scan/1', email: true };
  await notify(server.contextOf(user), [user.userId], notice);
  await server.idle();
  // As staff, the user is also mailed the alerts of earlier tests.
  const [mail, ...more] = mailbox.messagesTo(user.email).filter(({ subject }) => subject.includes('Hello'));
  expect(more).toEqual([]);
  expect(mail).toMatchObject({
    to: [user.email],
    html: false,
    text: expect.stringContaining(`${server.url}/scan/1`),
  });
  expect(mail.headers.has('bcc')).toBe(false);
});
