import { holds } from '@/domain/roles';
import { rulePath, RULES_PATH } from '@/domain/rule';
import type { Context } from '../../context';
import { notify } from '../notifications/service';
import { listMembers } from '../accounts/member-service';
import { subjectOf } from './subjects';
import type { Rule } from './tables';

/** The page that shows the rule's runs. */
export const logPathOf = ({ id, oneOff }: Rule): string => (oneOff ? RULES_PATH : rulePath(id));

/** Tells the author, or the admins if the author can no longer put it right. */
export async function reportProblem(context: Context, rule: Rule, problem: string): Promise<void> {
  const members = await listMembers(context);
  const author = members.find(({ id, role }) => id === rule.authorId && holds(role, subjectOf(rule).write));
  const told = author ? [author] : members.filter(({ role }) => role === 'ADMIN');
  await notify(
    context,
    told.map(({ id }) => id),
    {
      level: 'error',
      message: `Rule "${rule.name}" has a problem. ${problem}`,
      path: logPathOf(rule),
    },
  );
}
