// What `glacis admin` does. Whoever can open the database needs no further permission.
import { hash } from '@node-rs/argon2';
import type { Updateable } from 'kysely';
import { Refusal } from '@/domain/errors';
import { audit } from '../../audit';
import { asSystem, transact, type Context } from '../../context';
import type { Tables } from '../../db/tables';
import { onBehalfOf } from './account-holder';
import { issueLink, LINK_HOURS } from './account-link';
import { findAccountByEmail, updateAccount } from './account-store';
import { canonicalEmail, checkPassword } from './credentials';
import { clearOtp } from './otp-store';
import { replacePassword } from './password-service';
import * as store from './rescue-store';
import type { Account } from './tables';

async function accountOf(context: Context, typedEmail: string): Promise<Account> {
  const account = await findAccountByEmail(context, canonicalEmail(typedEmail));
  if (!account) throw new Refusal(`No account has the address ${typedEmail}. See: glacis admin accounts`);
  return account;
}

const unknownOrganisation = (id: number): Refusal =>
  new Refusal(`No organisation has the id ${id}. See: glacis admin organisations`);

function changeAccount<T>(
  outer: Context,
  typedEmail: string,
  action: string,
  change: (context: Context, account: Account) => Promise<T>,
): Promise<T> {
  return transact(outer, async (context) => {
    const account = await accountOf(context, typedEmail);
    const { organisationId } = (await onBehalfOf(context, account.id)).access;
    await audit(asSystem(context, organisationId), action, { email: account.email });
    return change(context, account);
  });
}

function changeOrganisation(
  outer: Context,
  id: number,
  action: string,
  change: Updateable<Tables['organisation']>,
): Promise<string> {
  return transact(asSystem(outer, id), async (context) => {
    const name = await store.updateOrganisation(context, change);
    if (name === undefined) throw unknownOrganisation(id);
    await audit(context, action, { name });
    return name;
  });
}

export function makeResetLink(outer: Context, typedEmail: string): Promise<string> {
  return changeAccount(outer, typedEmail, 'operator.reset-link', (context, { email }) =>
    issueLink(context, { purpose: 'RESET', email }, LINK_HOURS.copiedReset),
  );
}

export async function setPassword(outer: Context, email: string, password: string): Promise<void> {
  checkPassword(password);
  const passwordHash = await hash(password);
  await changeAccount(outer, email, 'operator.set-password', (context, account) =>
    replacePassword(context, account, passwordHash),
  );
}

export function switchOtpOff(outer: Context, email: string): Promise<void> {
  return changeAccount(outer, email, 'operator.otp-off', (context, { id }) => clearOtp(context, id));
}

export function makeStaff(outer: Context, email: string): Promise<void> {
  return changeAccount(outer, email, 'operator.make-staff', (context, { id }) =>
    updateAccount(context, id, { isStaff: true }),
  );
}

/** The way back into an organisation whose admins have all left, or have no password. Resolves to its name. */
export function makeAdmin(outer: Context, typedEmail: string, id: number): Promise<string> {
  return transact(asSystem(outer, id), async (context) => {
    const account = await accountOf(context, typedEmail);
    const name = await store.organisationName(context);
    if (name === undefined) throw unknownOrganisation(id);
    await store.putAdmin(context, account.id);
    await audit(context, 'operator.make-admin', { email: account.email });
    return name;
  });
}

export function liftOtp(context: Context, id: number): Promise<string> {
  return changeOrganisation(context, id, 'operator.lift-otp', { isOtpRequired: false });
}

export function liftSso(context: Context, id: number): Promise<string> {
  return changeOrganisation(context, id, 'operator.lift-sso', { isSsoRequired: false });
}

/** Its jobs need no waking: a worker sends each again once its lease has run out. */
export function restoreArchived(context: Context, id: number): Promise<string> {
  return changeOrganisation(context, id, 'operator.restore', { archivedTime: null });
}

export function clearThrottles(outer: Context): Promise<void> {
  return transact(outer, async (context) => {
    await store.deleteThrottles(context);
    await audit(context, 'operator.clear-throttles');
  });
}
