import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { DISABLE_FEATURES } from '@/net/chromium-features';
import { findProgram } from '../programs';

/** No name resolves but loopback, and the browser calls nobody by itself. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  '--disable-gpu',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
  DISABLE_FEATURES,
];

/** The one that GLACIS_CHROMIUM names, the one on PATH, or else Playwright's own, installed on first use. */
export function chromiumPath() {
  const found = process.env.GLACIS_CHROMIUM ?? findProgram(['chromium', 'chromium-browser']);
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
  return chromium.executablePath();
}

/** A test's pages live for seconds: optimising their scripts costs more than it saves. */
const SHORT_LIVED_PAGES = ['--js-flags=--no-maglev --no-turbofan'];

export const launchOptions = () => ({ executablePath: chromiumPath(), headless: true, args: CHROMIUM_ARGS });

/** The headless shell is the same engine without a browser's window around it. It loads no extension. */
export function portalLaunchOptions({ longLived = false } = {}) {
  const shell = !process.env.GLACIS_CHROMIUM && findProgram(['chromium-headless-shell']);
  const args = [...CHROMIUM_ARGS, '--disable-site-isolation-trials', ...(longLived ? [] : SHORT_LIVED_PAGES)];
  return { ...launchOptions(), args, ...(shell && { executablePath: shell }) };
}
