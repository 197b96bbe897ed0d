import type { Verdict } from '@/domain/potential-node';
import { unattended } from '../../accounts/acting';
import { decideCandidates } from '../../discovery/verdict-service';
import type { ActionDefinition } from './action';
import { OWNER } from './edit';

function verdictAction(verdict: Verdict): Pick<ActionDefinition, 'contexts' | 'act'> {
  return {
    contexts: ['AttackSurface'],
    async act(context, { ids, kwargs }) {
      const ownerId = kwargs.ownerId ? Number(kwargs.ownerId) : undefined;
      return { count: (await decideCandidates(unattended(context), ids, { verdict, ownerId })).length };
    },
  };
}

export const confirmCandidates: ActionDefinition = {
  name: 'confirm_candidates',
  label: 'Confirm',
  description: 'Each becomes an asset, which discovery starts from and scans may reach.',
  args: [{ ...OWNER, optional: true }],
  ...verdictAction('CONFIRM'),
  done: (records) => `Confirmed ${records}.`,
};

export const assignCandidates: ActionDefinition = {
  name: 'assign_candidates',
  label: 'Assign an owner',
  description: 'Each still waits for review.',
  args: [OWNER],
  ...verdictAction('ASSIGN'),
  done: (records) => `Assigned ${records}.`,
};

export const rejectCandidates: ActionDefinition = {
  name: 'reject_candidates',
  label: 'Reject',
  description: 'What hangs only from them is pruned.',
  args: [],
  ...verdictAction('REJECT'),
  done: (records) => `Rejected ${records}.`,
};
