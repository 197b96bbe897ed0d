import path from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { Refusal } from '@/domain/errors';
import { parseWebAddress } from '@/domain/web-address';
import { MODEL_PROVIDERS, modelUrlOf, type ModelSettings } from '@/domain/model-settings';
import type { ServerConfig } from '@/server/config';
import { startServer } from '@/server/start';
import { closeOnSignal } from './close-on-signal';
import { FILE_STORE_HELP, JOB_OPTIONS, withVariables } from './job-options';
import { ranges } from './network-flags';
import { examples, origin, parseCount } from './options';
import { vantaPartnerOf, type VantaFlags } from './vanta-partner';

interface Flags extends Omit<ServerConfig, 'dataFolder' | 'model' | 'demo'>, VantaFlags {
  data?: string;
  demo: boolean;
  model?: string;
  modelProvider?: ModelSettings['provider'];
  modelUrl?: string;
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

const link = (text: string): string => parseWebAddress(text).href;

function links(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.trim().split(/\s+/).map(link)];
}

const OPTIONS = [
  new Option('--port <number>', 'the port to listen on').argParser(port).default(4100),
  new Option('--host <address>', 'the address to listen on').default('127.0.0.1'),
  new Option('--public-url <url>', 'the address at which users reach the server').argParser(origin),
  new Option('--trust-proxy <cidr>', "believe this proxy's X-Forwarded-For; repeatable")
    .argParser(ranges)
    .default([]),
  new Option(
    '--data <folder>',
    'where files and the embedded database are kept (default: data, or data/demo with --demo)',
  ),
  new Option('--database-url <url>', 'use this PostgreSQL (15 or later) in place of the embedded database'),
  new Option(
    '--secret-key-file <file>',
    'the key for stored secrets (default: secret.key in the data folder)',
  ),
  new Option('--file-store <url>', FILE_STORE_HELP),
  new Option('--replace-secret-key', 'start although the key of the stored secrets is lost').default(false),
  ...JOB_OPTIONS,
  new Option('--model <name>', "the copilot's language model; its key comes from GLACIS_MODEL_KEY"),
  new Option('--model-provider <format>', "the model's wire format (default: openai)").choices(
    MODEL_PROVIDERS,
  ),
  new Option('--model-url <url>', "the base of the model's API").argParser(link),
  new Option('--open-registration', 'let anyone register, each with an organisation of their own').default(
    false,
  ),
  new Option(
    '--demo',
    'start practice servers on loopback, and discover and scan them for each new organisation',
  ).default(false),
  new Option(
    '--rate-limit <number>',
    'API requests a minute from one user, key or address; 0 lifts the limit',
  )
    .argParser((text) => (text === '0' ? 0 : parseCount(text)))
    .default(6000),
  new Option('--no-worker', 'serve requests, but run no jobs'),
  new Option('--docs-url <url>', 'where Docs leads, in place of the bundled manual').argParser(link),
  new Option('--faq-url <url>', 'where FAQ leads, in place of the bundled manual').argParser(link),
  new Option('--website-url <url>', 'where the logo leads on public pages').argParser(link),
  new Option('--social-url <url>', 'a link for the footer; repeatable').argParser(links),
];

function modelOf({ model, modelProvider, modelUrl, offline }: Flags): ModelSettings | undefined {
  if (!model && (modelProvider || modelUrl)) throw new Refusal('Name the model with --model.');
  if (!model) return undefined;
  const provider = modelProvider ?? 'openai';
  return {
    provider,
    url: modelUrlOf(provider, modelUrl),
    name: model,
    key: process.env.GLACIS_MODEL_KEY,
    offline,
  };
}

async function serve(flags: Flags): Promise<void> {
  const model = modelOf(flags);
  const vantaPartner = vantaPartnerOf(flags);
  const dataFolder = path.resolve(flags.data ?? (flags.demo ? 'data/demo' : 'data'));
  const demo = flags.demo ? await (await import('@/demo/estate')).startEstate() : undefined;
  const modelKey = process.env.GLACIS_MODEL_KEY || undefined;
  const metricsToken = process.env.GLACIS_METRICS_TOKEN || undefined;
  const server = await startServer({
    ...flags,
    model,
    modelKey,
    metricsToken,
    vantaPartner,
    dataFolder,
    demo,
  }).catch(async (error: unknown) => {
    await demo?.close();
    throw error;
  });
  void server.lost?.then(({ message }) => {
    console.error(`glacis: ${message}`);
    process.exit(2);
  });
  closeOnSignal(server.close);
  console.log(`Glacis is ready at ${server.platform.publicUrl}`);
  if (demo)
    console.log(`The practice shop is at ${demo.browserUrl}. Create an account, and the demo's scans begin.`);
  if (server.setupUrl) console.log(`Create the first account at ${server.setupUrl}`);
}

export function defineServe(command: Command): void {
  withVariables(command, OPTIONS)
    .addHelpText(
      'after',
      examples(
        'glacis serve --demo',
        'glacis serve --data /var/lib/glacis --public-url https://glacis.example.com',
      ),
    )
    .action(serve);
}
