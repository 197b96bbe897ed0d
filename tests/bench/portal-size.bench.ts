import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser/chromium';
import { startServer } from '../support/browser/server';
import { signIn } from '../support/browser/sign-in';
import { register } from '../support/server/client';

const GOAL_KB = 400;

/** A text that only that library holds. */
const HEAVY = {
  Monaco: 'monaco-editor-background',
  Cytoscape: '_cytoscape_container',
  Leaflet: 'leaflet-container',
};

/** The gzipped size of every script that a first visit fetches, lazy ones included. */
async function firstVisit(browser, server, user, path = '/') {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  if (user) await signIn(context, user);
  const page = await context.newPage();
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(server.url + path);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForTimeout(2000);
  const bodies = await Promise.all(scripts);
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  const loaded = Object.keys(HEAVY).filter((name) => bodies.some((body) => body.includes(HEAVY[name])));
  return {
    measure: `Portal script on a first visit, gzipped: ${new URL(page.url()).pathname}`,
    glacis: [`${Math.round(bytes / 1000)} kB`, ...loaded].join(', with '),
    goal: `under ${GOAL_KB} kB, without Monaco, Cytoscape or Leaflet`,
    met: bytes < GOAL_KB * 1000 && loaded.length === 0,
  };
}

export default async function portalSize() {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  try {
    const user = await register(server);
    // With no ticket the dashboard would not load its charts.
    await user.call(
      'mutation { createTicket(ticket: { title: "One", riskRating: HIGH }) { ticket { key } } }',
    );
    return [
      await firstVisit(browser, server),
      await firstVisit(browser, server, user),
      await firstVisit(browser, server, user, '/inventory/assets'),
    ];
  } finally {
    await browser.close();
    await server.dispose();
  }
}
