import { findCheck } from '@/checks/catalogue';
import { parseAgentCheckId } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import { MAX_POLICY_NAME_LENGTH, MAX_POLICY_NAMES, type ReleasePolicy } from '@/domain/release-policy';
import { needsFix, type RiskRating } from '@/domain/risk';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import { limitedText } from '../../text-input';
import { amendPolicy, readPolicy } from './policy-store';

/** Only what is given changes. */
export type PolicyInput = { [Name in keyof ReleasePolicy]?: ReleasePolicy[Name] | null };

export function getPolicy(context: Context): Promise<ReleasePolicy> {
  requirePermission(context.access, 'READ');
  return readPolicy(context);
}

function threshold(rating: RiskRating | null | undefined): RiskRating | null | undefined {
  if (rating && !needsFix(rating))
    throw new Refusal(`Findings rated ${rating} only inform, and fail no build.`);
  return rating;
}

function namesOf(typed: string[] | null | undefined): string[] | undefined {
  if (!typed) return undefined;
  const names = new Set(typed.map((name) => storable(limitedText('A name', name, MAX_POLICY_NAME_LENGTH))));
  names.delete('');
  if (names.size > MAX_POLICY_NAMES) throw new Refusal(`A list may hold at most ${MAX_POLICY_NAMES} names.`);
  return [...names];
}

export function updatePolicy(outer: Context, input: PolicyInput): Promise<ReleasePolicy> {
  requirePermission(outer.access, 'ADMIN');
  const changes: Partial<ReleasePolicy> = {
    newFindingRating: threshold(input.newFindingRating),
    knownFindingRating: threshold(input.knownFindingRating),
    backEndRating: threshold(input.backEndRating),
    failOnNewPermissions: input.failOnNewPermissions ?? undefined,
    failOnNewTrackers: input.failOnNewTrackers ?? undefined,
    failOnNewHosts: input.failOnNewHosts ?? undefined,
    approved: namesOf(input.approved),
    requireFullScan: input.requireFullScan ?? undefined,
    optionalCheckIds: namesOf(input.optionalCheckIds),
  };
  const unknown = changes.optionalCheckIds?.find((id) => !findCheck(id) && !parseAgentCheckId(id));
  if (unknown) throw new Refusal(`There is no check with the id "${unknown}".`);
  return transact(outer, async (context) => {
    await amendPolicy(context, changes);
    await audit(context, 'release-policy.update', changes);
    return readPolicy(context);
  });
}
