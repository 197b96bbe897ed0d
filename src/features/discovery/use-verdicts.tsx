import { ArrowUndoRegular, CheckmarkRegular, PersonRegular, ProhibitedRegular } from '@fluentui/react-icons';
import { type ReactElement, type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { CandidateFilter } from '@/domain/candidate-filter';
import { type CandidateState, type Verdict, VERDICTS } from '@/domain/potential-node';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { FormDialog } from '@/ui/form-dialog';
import { OwnerField } from './owner-field';

const Decide = graphql(`
  mutation DecideCandidates(
    $verdict: PotentialNodeVerdict!
    $nodeIds: [Int!]
    $filter: PotentialNodeFilter
    $ownerId: Int
  ) {
    decidePotentialNodes(verdict: $verdict, nodeIds: $nodeIds, filter: $filter, ownerId: $ownerId) {
      nodeIds
      job {
        id
        title
      }
    }
  }
`);

export interface Subject {
  chosen: { nodeIds?: number[]; filter?: CandidateFilter<string> };
  size: number;
  /** Of a single one. */
  name?: string;
  /** Given when all are in the same state. */
  state?: CandidateState;
}

const LOOKS: Record<
  Verdict,
  { label: string; done: string; icon: ReactElement; key: string; on: CandidateState[]; effect: string }
> = {
  CONFIRM: {
    label: 'Confirm',
    done: 'Confirmed',
    icon: <CheckmarkRegular />,
    key: 'y',
    on: ['PENDING', 'PRUNED', 'REJECTED'],
    effect: 'What you confirm joins the inventory. Discovery goes on from it, and it may be scanned.',
  },
  ASSIGN: {
    label: 'Assign',
    done: 'Assigned',
    icon: <PersonRegular />,
    key: 'a',
    on: ['PENDING', 'PRUNED'],
    effect: 'An assigned candidate still waits for review. Those who are granted its owner can see it.',
  },
  REJECT: {
    label: 'Reject',
    done: 'Rejected',
    icon: <ProhibitedRegular />,
    key: 'x',
    on: ['PENDING', 'PRUNED'],
    effect: 'Later runs leave out what you reject, and all that hangs only from it. You can restore it.',
  },
  RESTORE: {
    label: 'Restore',
    done: 'Restored',
    icon: <ArrowUndoRegular />,
    key: 'u',
    on: ['REJECTED'],
    effect: 'What you restore waits for review again, with all that hangs from it.',
  },
};

/** Confirm, assign, reject and restore, for one candidate or for many. Render `dialog`. */
export function useVerdicts(onDone?: () => void): {
  actionsFor: (subject: Subject) => Action[];
  dialog: ReactNode;
} {
  const [asked, setAsked] = useState<{ verdict: Verdict; subject: Subject; ownerId: number | null }>();
  const [latest, setLatest] = useState<Subject>();
  const decision = useGraphqlMutation(Decide, {
    quiet: asked !== undefined,
    onSuccess: ({ decidePotentialNodes: { nodeIds, job } }, { verdict, ownerId }) => {
      const done = verdict === 'ASSIGN' && ownerId === null ? 'Cleared the owner of' : LOOKS[verdict].done;
      if (job) watchJob(job.id, { download: false });
      if (job) alerts.info(`${job.title} has started`);
      else alerts.success(`${done} ${latest?.name ?? counted(nodeIds.length, 'candidate')}`);
      setAsked(undefined);
      onDone?.();
    },
  });
  const takesOwner = (verdict: Verdict): boolean => verdict === 'CONFIRM' || verdict === 'ASSIGN';
  const begin = (verdict: Verdict, subject: Subject): void => {
    decision.reset();
    setLatest(subject);
    // A rejection can be undone, so only one that reaches rows out of sight is asked about.
    if (takesOwner(verdict) || subject.chosen.filter) setAsked({ verdict, subject, ownerId: null });
    else decision.mutate({ verdict, ...subject.chosen });
  };
  const actionsFor = (subject: Subject): Action[] =>
    VERDICTS.filter((verdict) => !subject.state || LOOKS[verdict].on.includes(subject.state)).map(
      (verdict) => {
        const { label, icon, key } = LOOKS[verdict];
        return {
          label,
          icon,
          shortcut: key,
          permission: 'ATTACK_SURFACE_AUDIT',
          disabled: decision.isPending,
          run: () => begin(verdict, subject),
        };
      },
    );
  if (!asked) return { actionsFor, dialog: null };

  const { verdict, subject, ownerId } = asked;
  const { label, effect } = LOOKS[verdict];
  const dialog = (
    <FormDialog
      title={`${label} ${subject.name ?? counted(subject.size, 'candidate')}`}
      submitLabel={label}
      pending={decision.isPending}
      error={decision.error}
      onSubmit={() => decision.mutate({ verdict, ownerId, ...subject.chosen })}
      onClose={() => setAsked(undefined)}
    >
      <span>
        {subject.chosen.filter && 'This includes all that match, in sight or not. '}
        {effect}
      </span>
      {takesOwner(verdict) && (
        <OwnerField
          none={verdict === 'CONFIRM' ? 'Leave as it is' : 'No owner'}
          value={ownerId}
          onChange={(chosen) => setAsked({ ...asked, ownerId: chosen })}
        />
      )}
    </FormDialog>
  );
  return { actionsFor, dialog };
}
