import type { FilterOption } from '@/domain/filter';
import { holds, type Permission } from '@/domain/roles';
import type { Context } from '../../../context';
import { listMembers } from '../../accounts/member-service';

export async function memberOptions(context: Context, permission: Permission): Promise<FilterOption[]> {
  return (await listMembers(context))
    .filter(({ role }) => holds(role, permission))
    .map(({ email }) => ({ value: email, label: email }));
}
