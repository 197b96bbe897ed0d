// The flags that a server and a worker share, since jobs read them.
import { Option, type Command } from 'commander';
import { FEED_FORMATS } from '@/domain/advisory-feed';
import { ALL_STORES_SOURCE, STORE_SOURCES } from '@/domain/app-store';
import { OUTSIDE_SOURCES } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { PAYMENT_SOURCES } from '@/domain/plan';
import { VANTA_SOURCE } from '@/domain/vanta';
import { parseGeoFile, sourcesAmong, sourceUrlsAmong } from './discover-sources';
import { ranges, resolver } from './network-flags';
import { adbAddress } from './options';
import { VANTA_OPTIONS } from './vanta-partner';

export const FILE_STORE_HELP =
  'keep files at s3://BUCKET/PREFIX or https://HOST/BUCKET/PREFIX; credentials come from the AWS_* variables';

function smtp(text: string): string {
  // Not an InvalidArgumentError, whose message would repeat the password.
  if (!/^smtps?:\/\//.test(text) || !URL.canParse(text))
    throw new Refusal('--smtp-url must start with smtp:// or smtps://.');
  return text;
}

const variableOf = (option: Option): string => `GLACIS_${option.name().replaceAll('-', '_').toUpperCase()}`;

const SERVICES = [ALL_STORES_SOURCE, ...STORE_SOURCES, ...OUTSIDE_SOURCES, ...FEED_FORMATS];

export const JOB_OPTIONS = [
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
  ...VANTA_OPTIONS,
  new Option('--offline', 'contact no third-party service').default(false),
  new Option('--log-level <level>', 'what to log on standard error')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
];

/** Adds each option, with its `GLACIS_*` variable. */
export function withVariables(command: Command, options: Option[]): Command {
  for (const option of options) {
    const variable = variableOf(option);
    // Commander takes any value of a switch's variable for "on", even "false".
    if (!option.required && /^(|0|false|no|off)$/i.test(process.env[variable] ?? '')) {
      Reflect.deleteProperty(process.env, variable);
    }
    command.addOption(option.env(variable));
  }
  return command;
}
