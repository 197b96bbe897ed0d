import { readFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { messageOf, Refusal } from '@/domain/errors';
import { KEY_VARIABLE } from '@/domain/scanner';
import { KEY_SCHEME } from '@/scan/scanner-protocol';
import { ranges, resolver } from '../network-flags';
import { adbAddress, examples, origin, parseCount } from '../options';
import { warn } from '../output';
import { isLoopback } from '../remote/requests';
import { readAuthorities } from '../scan-plan';
import { serveScans } from './polling';

interface Flags {
  server: string;
  keyFile?: string;
  allowPrivate: string[];
  dnsServer?: string;
  ca?: string;
  adb?: string;
  maxScans: number;
}

const OPTIONS = [
  new Option('--key-file <file>', `holds the scanner's key, in place of ${KEY_VARIABLE}`),
  new Option('--allow-private <cidr>', 'let scans reach this private range; repeatable')
    .argParser(ranges)
    .default([]),
  new Option('--dns-server <ip:port>', 'the resolver that scans use').argParser(resolver),
  new Option('--ca <file>', 'further certificate authorities that scans trust, as PEM'),
  new Option('--adb <host:port>', 'run Android apps on the devices of this adb server').argParser(adbAddress),
  new Option('--max-scans <count>', 'how many scans run at once').argParser(parseCount).default(2),
];

/** No flag takes the key itself, since every user of a machine can read a command line. */
async function keyOf({ keyFile }: Flags): Promise<string> {
  const text =
    keyFile === undefined
      ? process.env[KEY_VARIABLE]
      : await readFile(keyFile, 'utf8').catch((error: unknown) => {
          throw new Refusal(`Cannot read the --key-file: ${messageOf(error)}`);
        });
  const key = text?.trim();
  if (!key)
    throw new Refusal(
      `Give the key in ${KEY_VARIABLE} or --key-file. An admin gets one under Library, Scanners.`,
    );
  if (!/^gls_[\w-]+$/.test(key)) throw new Refusal("That is not a scanner's key, which starts with gls_.");
  return key;
}

async function runScanner(flags: Flags): Promise<void> {
  const { server: url, keyFile: _, maxScans, ca, ...settings } = flags;
  const server = { url, headers: { authorization: `${KEY_SCHEME} ${await keyOf(flags)}` } };
  const machine = { ...settings, ca: ca === undefined ? undefined : await readAuthorities(ca) };
  if (url.startsWith('http:') && !isLoopback(url))
    warn(`${url} is not HTTPS, so the key, test credentials and findings cross the network in clear.`);
  if (machine.allowPrivate.length === 0)
    warn(
      'No private range is allowed, so only apps and public addresses can be scanned. See --allow-private.',
    );
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  await serveScans({ server, machine, maxScans }, stopping.signal);
}

export function defineScanner(command: Command): void {
  command.addOption(
    new Option('--server <url>', "the server's address")
      .env('GLACIS_URL')
      .argParser(origin)
      .makeOptionMandatory(),
  );
  for (const option of OPTIONS)
    command.addOption(option.env(`GLACIS_${option.name().replaceAll('-', '_').toUpperCase()}`));
  command
    .addHelpText(
      'after',
      examples(
        'glacis scanner --server https://glacis.example.com --key-file scanner.key --allow-private 10.0.0.0/16',
      ),
    )
    .action(runScanner);
}
