import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { UI_RULE_LIMITS, type UiRuleDefinition } from '@/domain/ui-rule';
import { parseRule, type TypedRule } from '@/domain/ui-rule-input';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { endJob } from '../../queue/jobs';
import { createCredential, requireCredentials, type CredentialRequest } from '../credentials/service';
import * as store from './store';
import { ruleNotFound } from './use-service';

export { jobsOfRule, lockNames, type UiRule } from './store';

export function listUiRules(context: Context, filter: store.RuleFilter): Promise<Page<store.UiRule>> {
  requirePermission(context.access, 'READ');
  return store.listRules(context, filter);
}

export async function getUiRule(context: Context, id: number): Promise<store.UiRule> {
  requirePermission(context.access, 'READ');
  const [rule] = await store.rulesByIds(context, [id]);
  if (!rule) throw ruleNotFound();
  return rule;
}

async function checked(context: Context, typed: TypedRule, id?: number): Promise<UiRuleDefinition> {
  const parsed = parseRule(typed);
  const rule = { ...parsed, name: storable(parsed.name), description: storable(parsed.description) };
  await requireCredentials(context, rule.credentialIds, []);
  const others = (await store.lockNames(context)).filter((other) => other.id !== id);
  if (others.length >= UI_RULE_LIMITS.rules)
    throw new Refusal(`An organisation has at most ${UI_RULE_LIMITS.rules} UI automation rules.`);
  if (others.some(({ foldedName }) => foldedName === fold(rule.name)))
    throw new Refusal(`A UI automation rule named "${rule.name}" exists already.`, 'CONFLICT');
  return rule;
}

function auditRule(
  context: Context,
  verb: string,
  { id, name, steps, credentialIds }: store.UiRule,
): Promise<void> {
  return audit(context, `ui-rule.${verb}`, { uiRuleId: id, name, steps: steps.length, credentialIds });
}

/** `fresh` are test credentials to make for it. They are kept only if the rule is. */
export function createUiRule(
  outer: Context,
  typed: TypedRule,
  fresh: CredentialRequest[] = [],
): Promise<store.UiRule> {
  requirePermission(outer.access, 'WRITE');
  if (fresh.length > UI_RULE_LIMITS.credentials)
    throw new Refusal(`A rule has at most ${UI_RULE_LIMITS.credentials} test credentials.`);
  return transact(outer, async (context) => {
    const credentialIds = [...(typed.credentialIds ?? [])];
    for (const request of fresh) credentialIds.push((await createCredential(context, request)).id);
    const rule = await store.insertRule(context, await checked(context, { ...typed, credentialIds }));
    await auditRule(context, 'create', rule);
    return rule;
  });
}

export function updateUiRule(outer: Context, id: number, typed: TypedRule): Promise<store.UiRule> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await getUiRule(context, id);
    const rule = await store.updateRule(context, id, await checked(context, typed, id));
    await auditRule(context, 'update', rule);
    return rule;
  });
}

/** Its trials go with it. */
export function deleteUiRule(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const rule = await getUiRule(context, id);
    for (const jobId of await store.jobsOfRule(context, id)) await endJob(context, jobId, 'REVOKED');
    await store.deleteRule(context, id);
    await auditRule(context, 'delete', rule);
  });
}
