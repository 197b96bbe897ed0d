import { execFileSync } from 'node:child_process';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '@/domain/errors';
import { scanInProcess } from '@/scan/process/parent';
import { HEAP_FLAGS } from '@/scan/process/tuning';
import { changedApp, iosFixture, unfoldingPlist, VULNERABLE } from '../support/ios-apps';
import { isMissing } from '../support/programs';

const planFor = (path) => ({
  target: { kind: 'ios', path, name: 'shop.ipa' },
  profile: 'Fast Scan',
  scope: { allowPrivate: [], exclude: [] },
});

/** Keeps a processor busy for minutes. */
const slowApp = await changedApp({
  files: Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`${index}.plist`, unfoldingPlist(40)]),
  ),
});

async function collect(events, onEvent = () => undefined) {
  const seen = [];
  for await (const event of events) {
    seen.push(event);
    onEvent(event);
  }
  return seen;
}

async function refusalOf(events, onEvent) {
  const error = await collect(events, onEvent).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  return error.message;
}

test('streams rising progress, then the result', async () => {
  const events = await collect(scanInProcess(planFor(VULNERABLE)));
  const { result } = events.pop();
  expect(result.asset.key).toBe('com.example.shop');
  expect(new Set(result.findings.map(({ dna }) => dna)).size).toBe(result.findings.length);
  expect(events.map(({ step }) => step)).toContain('Reading Shop');
  const fractions = events.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
  expect(fractions.at(-1)).toBeLessThanOrEqual(1);
});

test('names the cause of bad input', async () => {
  const events = scanInProcess(planFor(iosFixture('source/shop.m')));
  expect(await refusalOf(events)).toContain('shop.ipa is not a zip archive');
});

test('stops at the time cap', async () => {
  const events = scanInProcess(planFor(slowApp), { limits: { seconds: 2 } });
  expect(await refusalOf(events)).toContain('limit of 2 seconds');
});

test('stops at the memory cap, which counts buffers', async () => {
  const large = await changedApp({ files: { Shop: Buffer.alloc(300 * 1024 ** 2) } });
  const events = scanInProcess(planFor(large), { limits: { megabytes: 150 } });
  expect(await refusalOf(events)).toContain('limit of 150 MB');
});

const childList = (pid) => `/proc/${pid}/task/${pid}/children`;

describe.skipIf(isMissing('The /proc file system', existsSync(childList(process.pid))))('the process', () => {
  const childOf = (pid) => parseInt(readFileSync(childList(pid), 'utf8'));
  const isRunning = (pid) => {
    try {
      return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
    } catch {
      return false;
    }
  };

  test('is killed by an abort', async () => {
    const controller = new AbortController();
    let child;
    const scan = collect(scanInProcess(planFor(slowApp), { signal: controller.signal }), () => {
      child = childOf(process.pid);
      controller.abort(new Error('Stopped by the user.'));
    });
    await expect(scan).rejects.toThrow('Stopped by the user.');
    expect(child).toBeGreaterThan(0);
    expect(isRunning(child)).toBe(false);
  });

  test("gets none of the server's settings, and is killed when its reader leaves", async () => {
    vi.stubEnv('GLACIS_DATABASE_URL', 'postgres://localhost/test');
    onTestFinished(() => vi.unstubAllEnvs());
    const events = scanInProcess(planFor(slowApp));
    await events.next();
    const child = childOf(process.pid);
    const environment = readFileSync(`/proc/${child}/environ`, 'utf8');
    await events.return();
    expect(environment).toContain('PATH=');
    expect(environment).not.toContain('GLACIS_');
    expect(isRunning(child)).toBe(false);
  });

  test('reports a crash', async () => {
    const events = scanInProcess(planFor(slowApp));
    await events.next();
    process.kill(childOf(process.pid), 'SIGKILL');
    expect(await refusalOf(events)).toBe('The scan crashed: its process ended with SIGKILL.');
  });

  test('dies, while busy, when its parent gets kill -9', async () => {
    const glacis = fileURLToPath(new URL('../../dist/glacis.js', import.meta.url));
    const parent = spawn(process.execPath, [glacis, 'scan', slowApp]);
    onTestFinished(() => parent.kill('SIGKILL'));
    let progress = '';
    parent.stderr.on('data', (text) => (progress += text));
    await expect.poll(() => progress).toContain('Searching');
    const child = childOf(parent.pid);
    expect(isRunning(child)).toBe(true);
    parent.kill('SIGKILL');
    await once(parent, 'exit');
    await expect.poll(() => isRunning(child), { timeout: 10_000 }).toBe(false);
  });
});

test("a process that is tuned for an app's scan outlives a full collection in its main thread", () => {
  const script = `(await import('./src/scan/process/tuning.ts')).tuneCompiler();
    const kept = [];
    while (kept.push(Array.from({ length: 10_000 }, (_, at) => ({ at }))) < 400) await new Promise(setImmediate);
    process.stdout.write('alive');`;
  const flags = [...HEAP_FLAGS, '--import', 'tsx', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe('alive');
});
