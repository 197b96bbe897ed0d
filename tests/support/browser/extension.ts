import { fileURLToPath } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { pairExtension } from '../server/extension';
import { CHROMIUM_ARGS, launchOptions } from './chromium';

export const EXTENSION_FOLDER = fileURLToPath(new URL('../../../.output/chrome-mv3', import.meta.url));

const PANEL_SIZE = { width: 320, height: 720 };

/** Chromium with the built extension. Names under .test lead to loopback, and no other name resolves. */
export async function launchExtension() {
  const args = [
    ...CHROMIUM_ARGS.map((arg) => arg.replace('=MAP *', '=MAP *.test 127.0.0.1 , MAP *')),
    `--disable-extensions-except=${EXTENSION_FOLDER}`,
    `--load-extension=${EXTENSION_FOLDER}`,
  ];
  const context = await chromium.launchPersistentContext('', {
    ...launchOptions(),
    args,
    reducedMotion: 'reduce',
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const id = new URL(worker.url()).host;

  // Reaches the extension's APIs without running its pages or waking its worker.
  const probe = context.pages()[0];
  await probe.goto(`chrome-extension://${id}/manifest.json`);

  const extension = {
    context,
    id,
    evaluate: (script, argument) => probe.evaluate(script, argument),
    worker,
    stored: () => probe.evaluate(() => chrome.storage.local.get()),
    badge: () => probe.evaluate(() => chrome.action.getBadgeText({})),
    badgeTitle: () => probe.evaluate(() => chrome.action.getTitle({})),
    async badgeColour() {
      const channels = await probe.evaluate(() => chrome.action.getBadgeBackgroundColor({}));
      return `#${Buffer.from(channels.slice(0, 3)).toString('hex')}`;
    },
    desktopNotifications: async () => Object.keys(await probe.evaluate(() => chrome.notifications.getAll())),

    /** Spares a test the wait for the worker's next poll. */
    poll: () => probe.evaluate(() => chrome.runtime.sendMessage('poll-now')),

    /** A click on the toolbar button, which opens the real side panel and grants `activeTab`. */
    async clickToolbar(page) {
      await page.bringToFront();
      const session = await context.browser().newBrowserCDPSession();
      const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
      const { targetId } = targetInfos.find(({ url }) => url === page.url());
      await session.send('Extensions.triggerAction', { id, targetId });
      await session.detach();
    },

    /** The real side panel is not among Playwright's pages, and is the only view without a tab. */
    sidePanelText: () =>
      probe.evaluate(async () => {
        for (const view of chrome.extension.getViews()) {
          if (!(await view.chrome.tabs.getCurrent())) return view.document.body?.innerText ?? '';
        }
        return '';
      }),

    /** The panel as a tab. It follows whichever other tab is then brought to the front. */
    async open(name = 'sidepanel') {
      const page = await context.newPage();
      if (name === 'sidepanel') await page.setViewportSize(PANEL_SIZE);
      await page.goto(`chrome-extension://${id}/${name}.html`);
      return page;
    },

    /** Shows a page until the panel has followed, then the panel again, as a hidden tab is drawn only slowly. */
    async show(page, panel, shown = new URL(page.url()).hostname) {
      await page.bringToFront();
      await expect(panel.getByRole('main')).toContainText(shown);
      await panel.bringToFront();
    },

    async visit(url, panel, shown) {
      const page = await context.newPage();
      await page.goto(url);
      await extension.show(page, panel, shown);
      return page;
    },

    /** Pairs as a user does. The portal must be logged in. */
    async pairOnScreen(panel, serverUrl) {
      await panel.getByLabel('Server address').fill(serverUrl);
      const opened = context.waitForEvent('page');
      await panel.getByLabel('Server address').press('Enter');
      const portal = await opened;
      await portal.getByRole('button', { name: 'Approve' }).click();
      await expect(portal.getByRole('heading', { name: 'The extension is paired' })).toBeVisible();
      await portal.close();
    },

    /** Pairs without the screens. */
    async pair(user) {
      const { token } = await pairExtension(user);
      const pairing = { token, organisationId: String(user.organisationId) };
      await probe.evaluate((stored) => chrome.storage.local.set(stored), {
        serverUrl: user.server.url,
        pairing,
      });
    },

    workerRuns: () =>
      probe.evaluate(
        async () => (await chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] })).length > 0,
      ),

    async stopWorker() {
      const session = await context.newCDPSession(probe);
      await session.send('ServiceWorker.enable');
      // Its alarm may ring just then.
      await expect(async () => {
        await session.send('ServiceWorker.stopAllWorkers');
        expect(await extension.workerRuns()).toBe(false);
      }).toPass();
      await session.detach();
    },

    /** Allows a site on the browser's own settings page, since a test cannot click the permission prompt. */
    async allowSite(pattern) {
      const settings = await context.newPage();
      await settings.goto('chrome://extensions');
      await settings.evaluate(
        ([target, host]) => chrome.developerPrivate.addHostPermission(target, host),
        [id, pattern],
      );
      await settings.close();
    },
  };
  return extension;
}
