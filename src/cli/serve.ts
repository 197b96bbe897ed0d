import path from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { FEED_FORMATS } from '@/domain/advisory-feed';
import { ALL_STORES_SOURCE, STORE_SOURCES } from '@/domain/app-store';
import { OUTSIDE_SOURCES } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { parseWebAddress } from '@/domain/web-address';
import { MODEL_PROVIDERS, modelUrlOf, type ModelSettings } from '@/domain/model-settings';
import { PAYMENT_SOURCES } from '@/domain/plan';
import { VANTA_SOURCE } from '@/domain/vanta';
import type { ServerConfig } from '@/server/config';
import { startServer } from '@/server/start';
import { parseGeoFile, sourcesAmong, sourceUrlsAmong } from './discover-sources';
import { ranges, resolver } from './network-flags';
import { adbAddress, examples, origin, parseCount } from './options';
import { VANTA_OPTIONS, vantaPartnerOf, type VantaFlags } from './vanta-partner';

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

function smtp(text: string): string {
  // Not an InvalidArgumentError, whose message would repeat the password.
  if (!/^smtps?:\/\//.test(text) || !URL.canParse(text))
    throw new Refusal('--smtp-url must start with smtp:// or smtps://.');
  return text;
}

const link = (text: string): string => parseWebAddress(text).href;

function links(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.trim().split(/\s+/).map(link)];
}

const variableOf = (option: Option): string => `GLACIS_${option.name().replaceAll('-', '_').toUpperCase()}`;

const SERVICES = [ALL_STORES_SOURCE, ...STORE_SOURCES, ...OUTSIDE_SOURCES, ...FEED_FORMATS];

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
  new Option('--replace-secret-key', 'start although the key of the stored secrets is lost').default(false),
  new Option('--allow-private <cidr>', 'let scans reach this private range; repeatable')
    .argParser(ranges)
    .default([]),
  new Option('--dns-server <ip:port>', 'the resolver that scans use').argParser(resolver),
  new Option('--adb <host:port>', 'run Android apps on the devices of this adb server').argParser(adbAddress),
  new Option('--smtp-url <url>', 'the mail server, as smtp:// or smtps://user:password@host:port').argParser(
    smtp,
  ),
  new Option('--source <name...>', `switch on an outside service: ${SERVICES.join(', ')}`).argParser(
    sourcesAmong(SERVICES),
  ),
  new Option('--source-url <name=url>', 'ask an outside service at this address; repeatable').argParser(
    sourceUrlsAmong([
      ...STORE_SOURCES,
      ...OUTSIDE_SOURCES,
      ...FEED_FORMATS,
      ...PAYMENT_SOURCES,
      VANTA_SOURCE,
    ]),
  ),
  new Option('--geo-file <file>', 'an MMDB file of places or AS numbers; repeatable').argParser(parseGeoFile),
  new Option('--mail-from <address>', 'the sender of mail'),
  new Option('--model <name>', "the copilot's language model; its key comes from GLACIS_MODEL_KEY"),
  new Option('--model-provider <format>', "the model's wire format (default: openai)").choices(
    MODEL_PROVIDERS,
  ),
  new Option('--model-url <url>', "the base of the model's API").argParser(link),
  ...VANTA_OPTIONS,
  new Option('--open-registration', 'let anyone register, each with an organisation of their own').default(
    false,
  ),
  new Option('--offline', 'contact no third-party service').default(false),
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
  new Option('--log-level <level>', 'what to log on standard error')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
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
  const stop = (): void => void server.close().then(() => process.exit(0));
  let stopping = false;
  // npm passes on the Ctrl+C that the terminal also sent, so a second signal is not impatience.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!stopping) stop();
      stopping = true;
    });
  }
  console.log(`Glacis is ready at ${server.platform.publicUrl}`);
  if (demo)
    console.log(`The practice shop is at ${demo.browserUrl}. Create an account, and the demo's scans begin.`);
  if (server.setupUrl) console.log(`Create the first account at ${server.setupUrl}`);
}

export function defineServe(command: Command): void {
  for (const option of OPTIONS) {
    const variable = variableOf(option);
    // Commander takes any value of a switch's variable for "on", even "false".
    if (!option.required && /^(|0|false|no|off)$/i.test(process.env[variable] ?? '')) {
      Reflect.deleteProperty(process.env, variable);
    }
    command.addOption(option.env(variable));
  }
  command
    .addHelpText(
      'after',
      examples(
        'glacis serve --demo',
        'glacis serve --data /var/lib/glacis --public-url https://glacis.example.com',
      ),
    )
    .action(serve);
}
