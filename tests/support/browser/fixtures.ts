import { test as base, expect } from '@playwright/test';
import { startPracticeSite } from '@/demo/practice-site';
import { register } from '../server/client';
import { SHORT_LIVED } from '../server/process';
import { portalLaunchOptions } from './chromium';
import { launchExtension } from './extension';
import { startFromNothing, startServer } from './server';
import { signIn } from './sign-in';

export { expect, signIn };

/** Gathers what the pages of a context log as errors or leave uncaught. `verify` fails on any not allowed. */
function watchConsole(context) {
  const seen = [];
  const allowed = [];
  context.on('console', (message) => {
    if (message.type() === 'error') seen.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (failure) => seen.push(failure.error().stack));
  return {
    allow: (...patterns) => allowed.push(...patterns),
    verify: () => expect(seen.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]),
  };
}

/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */
export const test = base.extend({
  launchOptions: [({}, use) => use(portalLaunchOptions()), { scope: 'worker' }],

  /** Shared by all tests, which stay apart by each having an organisation. `server.staff` is its first account. */
  server: [
    async ({}, use) => {
      const server = await startServer();
      try {
        await use(Object.assign(server, { staff: await register(server) }));
      } finally {
        await server.dispose();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** `await ownServer(flags)` or `ownServer('embedded')` gives a server with no accounts, which ends with the test. */
  ownServer: async ({ context }, use) => {
    const started = [];
    const start = (flags) => (flags === 'embedded' ? startFromNothing() : startServer(flags, SHORT_LIVED));
    await use(async (flags) => started[started.push(await start(flags)) - 1]);
    // A page that went on polling would log an error once its server is gone.
    await Promise.all(context.pages().map((page) => page.goto('about:blank')));
    await Promise.all(started.map((server) => server.dispose()));
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Asking for it signs `page` in as the Admin of a new organisation, and gives that user's API client. */
  user: async ({ server, context }, use) => {
    const user = await register(server, { organisationName: 'Corp' });
    await signIn(context, user);
    await use(user);
  },

  /** A console error fails the test, unless `consoleErrors.allow(/pattern/)` expects it. */
  consoleErrors: [
    async ({ context }, use) => {
      const watcher = watchConsole(context);
      await use(watcher);
      watcher.verify();
    },
    { auto: true },
  ],
});

/** The same, in a browser that has the extension loaded. */
export const extensionTest = test.extend({
  extension: async ({}, use) => {
    const extension = await launchExtension();
    await use(extension);
    await extension.context.close();
  },
  context: ({ extension }, use) => use(extension.context),

  /** The flawed practice site. It has no icon, and its outside script is meant not to load. */
  site: async ({ consoleErrors }, use) => {
    const site = await startPracticeSite({ variant: 'flawed' });
    consoleErrors.allow(/cdn\.practice\.invalid/, /favicon\.ico/);
    await use(site);
    await site.close();
  },
});
