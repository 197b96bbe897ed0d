import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { printable } from '@/scan/report/printable';
import { LINK_HOURS } from '@/server/areas/accounts/account-link';
import * as rescue from '@/server/areas/accounts/rescue-service';
import { allAccounts, allOrganisations } from '@/server/areas/accounts/rescue-store';
import type { Context } from '@/server/context';
import { asOperator } from '@/server/operator';
import { examples, origin } from './options';
import { table } from './output';
import { storageOf, withStorageOptions, type StorageFlags } from './storage-options';

const PUBLIC_URL = new Option('--public-url <url>', 'the address in links')
  .argParser(origin)
  .default('http://127.0.0.1:4100')
  .env('GLACIS_PUBLIC_URL');

function organisationId(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Give an id from: glacis admin organisations');
  return Number(typed);
}

const yesNo = (value: unknown): string => (value ? 'yes' : 'no');

async function accounts(context: Context): Promise<string[]> {
  return table(
    ['EMAIL', 'STAFF', 'OTP', 'ORGANISATION:ROLE'],
    (await allAccounts(context)).map((one) => [
      one.email,
      yesNo(one.isStaff),
      yesNo(one.hasOtp),
      one.roles ?? '',
    ]),
  );
}

async function organisations(context: Context): Promise<string[]> {
  return table(
    ['ID', 'OTP REQUIRED', 'SSO REQUIRED', 'ARCHIVED', 'NAME'],
    (await allOrganisations(context)).map((one) => [
      String(one.id),
      ...[one.isOtpRequired, one.isSsoRequired, one.archivedTime].map(yesNo),
      one.name,
    ]),
  );
}

export function defineAdmin(admin: Command): void {
  withStorageOptions(admin).addOption(PUBLIC_URL);
  admin.configureHelp({ showGlobalOptions: true });
  admin.addHelpText('after', examples('glacis admin accounts', 'glacis admin reset-link you@example.com'));

  /** The work resolves to the lines to print. */
  async function run(work: (context: Context) => Promise<string[]>): Promise<void> {
    const flags = admin.opts<StorageFlags & { publicUrl: string }>();
    for (const line of await asOperator({ ...storageOf(flags), publicUrl: flags.publicUrl }, work))
      console.log(printable(line));
  }
  const onAccount = (name: string, summary: string): Command =>
    admin.command(name).description(summary).argument('<email>');
  function onOrganisation(
    name: string,
    summary: string,
    change: typeof rescue.liftOtp,
    outcome: string,
  ): void {
    admin
      .command(name)
      .description(summary)
      .argument('<id>', "the organisation's id", organisationId)
      .action((id: number) => run(async (context) => [`${await change(context, id)} ${outcome}.`]));
  }

  admin
    .command('accounts')
    .description('List the accounts that have a password')
    .action(() => run(accounts));
  admin
    .command('organisations')
    .description('List the organisations')
    .action(() => run(organisations));
  onAccount(
    'reset-link',
    `Print a link that sets a new password, valid for ${LINK_HOURS.copiedReset} hours`,
  ).action((email: string) => run(async (context) => [await rescue.makeResetLink(context, email)]));
  onAccount('set-password', 'Set and print a random password, and sign the account out everywhere')
    .option('--stdin', 'read the password from standard input instead')
    .action(async (email: string, { stdin }: { stdin?: boolean }) => {
      const password = stdin
        ? (await text(process.stdin)).replace(/\r?\n$/, '')
        : randomBytes(15).toString('base64url');
      await run(async (context) => {
        await rescue.setPassword(context, email, password);
        return [stdin ? `The password of ${email} is set.` : password];
      });
    });
  onAccount('otp-off', "Switch an account's one-time codes off").action((email: string) =>
    run((context) =>
      rescue.switchOtpOff(context, email).then(() => [`One-time codes are off for ${email}.`]),
    ),
  );
  onAccount('make-staff', 'Let an account administer the server').action((email: string) =>
    run((context) => rescue.makeStaff(context, email).then(() => [`${email} is staff.`])),
  );
  onAccount('make-admin', 'Make an account an Admin of an organisation')
    .argument('<id>', "the organisation's id", organisationId)
    .action((email: string, id: number) =>
      run(async (context) => [`${email} is an Admin of ${await rescue.makeAdmin(context, email, id)}.`]),
    );
  onOrganisation(
    'lift-otp',
    'Stop requiring one-time codes',
    rescue.liftOtp,
    'does not require one-time codes',
  );
  onOrganisation(
    'lift-sso',
    'Stop requiring single sign-on',
    rescue.liftSso,
    'does not require single sign-on',
  );
  onOrganisation('restore', 'Restore an archived organisation', rescue.restoreArchived, 'is open');
  admin
    .command('clear-throttles')
    .description('End every lock-out that too many tries have caused')
    .action(() =>
      run((context) => rescue.clearThrottles(context).then(() => ['The throttles are cleared.'])),
    );
}
