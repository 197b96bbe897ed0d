// Installs and builds whatever is missing or out of date. It runs before any dependency exists.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = [
  'src',
  'portal',
  'entrypoints',
  'public',
  'docs',
  'SECURITY.md',
  'CONTRIBUTING.md',
  'tests/fixtures/android',
  'tests/fixtures/ios',
  'package-lock.json',
  'wxt.config.ts',
  'tsdown.config.ts',
  'scripts/call-sites.ts',
];
const GENERATED = /\.gen\.ts$|graphql-env\.d\.ts$/;

const root = path.resolve(fileURLToPath(import.meta.url), '../..');
process.chdir(root);

// npm prepares a package before it packs it or takes it from git, but also after each install in the checkout.
const forPackage = process.argv.includes('--for-package');
const { npm_command: npmCommand = '', INIT_CWD: startedIn = root } = process.env;
if (
  forPackage &&
  !['pack', 'publish'].includes(npmCommand) &&
  (startedIn + path.sep).startsWith(root + path.sep)
)
  process.exit(0);

/** @type {(entry: string) => string[]} */
const filesOf = (entry) =>
  statSync(entry).isDirectory()
    ? readdirSync(entry).flatMap((name) => filesOf(path.join(entry, name)))
    : [entry];

/** @param {string} command */
async function succeeds(command) {
  const child = spawn(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  const [status] = await once(child, 'exit');
  if (status !== 0) console.error(`\`${command}\` failed.`);
  return status === 0;
}

/**
 * Runs the commands side by side, unless the stamp shows that they already ran on these inputs.
 * @param {{ stamp: string, inputs: string[], notice: string, commands: string[] }} step
 */
async function runIfStale({ stamp, inputs, notice, commands }) {
  const hash = createHash('sha256');
  for (const file of inputs.filter(existsSync).flatMap(filesOf).sort()) {
    if (!GENERATED.test(file)) hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(notice);
  if ((await Promise.all(commands.map(succeeds))).includes(false)) process.exit(1);
  writeFileSync(stamp, digest);
}

// For a git URL, npm has installed them already.
if (!forPackage || !existsSync('node_modules'))
  await runIfStale({
    stamp: 'node_modules/.glacis-installed',
    inputs: ['package-lock.json'],
    notice: 'Installing dependencies…',
    commands: ['npm ci --include=dev'],
  });
if (!process.argv.includes('--install-only')) {
  const commands = ['server', 'portal', 'extension'].map((part) => `npm run build:${part}`);
  await runIfStale({ stamp: 'dist/.built', inputs: SOURCES, notice: 'Building Glacis…', commands });
}
