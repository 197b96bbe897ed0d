import { Refusal } from '@/domain/errors';
import { MAX_PREFIX_LENGTH, SESSION_TIMEOUT } from '@/domain/organisation';
import { isRetentionDays, RETENTION_DAYS } from '@/domain/retention';
import { parseWebAddress } from '@/domain/web-address';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Upload } from '../../files/files';
import { readPicture } from '../../files/picture';
import { limitedText } from '../../text-input';
import { checkedName, enterOrganisation } from './organisation-service';
import * as store from './organisation-settings-store';
import { lockMembers, type Membership } from './organisation-store';

/** What is left out stays as it is. Null clears the website, the logo, the timeout and a retention. */
export interface OrganisationInput {
  name?: string | null;
  prefix?: string | null;
  website?: string | null;
  logo?: Upload | null;
  sessionTimeout?: number | null;
  isOtpRequired?: boolean | null;
  appRetentionDays?: number | null;
  recordRetentionDays?: number | null;
}

function checkedPrefix(typed: string): string {
  const prefix = typed.trim().toUpperCase();
  if (!/^[A-Z][A-Z\d]*$/.test(prefix) || prefix.length > MAX_PREFIX_LENGTH)
    throw new Refusal(`A prefix is up to ${MAX_PREFIX_LENGTH} letters and digits, and starts with a letter.`);
  return prefix;
}

function checkedWebsite(typed: string | null): string | null {
  const text = limitedText('The website', typed ?? '', 200);
  return text ? parseWebAddress(text).href : null;
}

function checkedTimeout(minutes: number | null): number | null {
  const { min, max } = SESSION_TIMEOUT;
  if (minutes !== null && (minutes < min || minutes > max))
    throw new Refusal(`The session timeout must be from ${min} to ${max.toLocaleString('en')} minutes.`);
  return minutes;
}

export function checkedRetention(days: number | null): number | null {
  const { min, max } = RETENTION_DAYS;
  if (days !== null && !isRetentionDays(days))
    throw new Refusal(
      `A retention must be from ${min} to ${max.toLocaleString('en')} days, or null to keep everything.`,
    );
  return days;
}

function changeOf(input: OrganisationInput): store.OrganisationChange {
  const { name, prefix, website, sessionTimeout, isOtpRequired, appRetentionDays, recordRetentionDays } =
    input;
  return {
    ...(name != null && { name: checkedName(name) }),
    ...(prefix != null && { prefix: checkedPrefix(prefix) }),
    ...(website !== undefined && { website: checkedWebsite(website) }),
    ...(sessionTimeout !== undefined && { sessionTimeout: checkedTimeout(sessionTimeout) }),
    ...(isOtpRequired != null && { isOtpRequired }),
    ...(appRetentionDays !== undefined && { appRetentionDays: checkedRetention(appRetentionDays) }),
    ...(recordRetentionDays !== undefined && { recordRetentionDays: checkedRetention(recordRetentionDays) }),
  };
}

/** The rule does not reach a confined caller, who must only leave some admin able to log in with a password. */
async function requireWayBackIn(context: Context): Promise<void> {
  const { confined, userId } = context.access;
  if ((await store.adminsWithOtp(context)).some((id) => confined || id === userId)) return;
  throw new Refusal(
    confined
      ? 'No admin uses one-time codes yet. One must turn them on first.'
      : 'Turn on one-time codes for your own account first, or this would lock you out.',
    'CONFLICT',
  );
}

export async function updateOrganisation(outer: Context, input: OrganisationInput): Promise<Membership> {
  requirePermission(outer.access, 'ADMIN');
  const wanted = changeOf(input);
  const logo = input.logo && (await readPicture(input.logo));
  return transact(outer, async (context) => {
    await lockMembers(context);
    const { organisation } = await enterOrganisation(context, context.access.organisationId);
    if (wanted.isOtpRequired && !organisation.isOtpRequired) await requireWayBackIn(context);
    const changed = (Object.keys(wanted) as (keyof typeof wanted)[]).filter(
      (field) => wanted[field] !== organisation[field],
    );
    if (changed.length > 0) {
      const valuesIn = (source: typeof wanted): object =>
        Object.fromEntries(changed.map((field) => [field, source[field]]));
      await store.patchOrganisation(context, wanted);
      await audit(context, 'organisation.update', { from: valuesIn(organisation), to: valuesIn(wanted) });
    }
    if (logo !== undefined) {
      await store.saveLogo(context, logo);
      await audit(context, logo ? 'organisation.logo' : 'organisation.logo-remove');
    }
    return { ...organisation, ...wanted };
  });
}

export function setArchivedTime(context: Context, archivedTime: Date | null): Promise<void> {
  requirePermission(context.access, 'ADMIN');
  return store.patchOrganisation(context, { archivedTime });
}
