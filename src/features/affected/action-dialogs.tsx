import { Checkbox, Field, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { type TicketGrouping, type Verdict, VERDICT_LABELS, VERDICTS } from '@/domain/affected';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { Asked } from './queries';

const Rescan = graphql(`
  mutation RescanAffected($question: AffectedQuestion!, $verdicts: [AffectedVerdict!], $search: String) {
    rescanAffected(question: $question, verdicts: $verdicts, search: $search) {
      count
      job {
        id
      }
    }
  }
`);

const OpenTickets = graphql(`
  mutation OpenAffectedTickets(
    $question: AffectedQuestion!
    $verdicts: [AffectedVerdict!]
    $search: String
    $per: AffectedTicketGrouping!
  ) {
    openAffectedTickets(question: $question, verdicts: $verdicts, search: $search, per: $per) {
      count
      job {
        id
      }
    }
  }
`);

interface ActionDialogProps extends Asked {
  counts: Record<Verdict, number>;
  onClose: () => void;
}

interface Choice {
  verdicts: Verdict[];
  field: ReactNode;
  /** Runs the action if anything is chosen. */
  submit: (act: () => void) => void;
}

/** It starts with the tab that is open, or else with the first answer that any asset has. */
function useVerdicts({ counts, verdict, search }: ActionDialogProps, among: readonly Verdict[]): Choice {
  const offered = among.filter((one) => counts[one] > 0);
  const [verdicts, setVerdicts] = useState(
    verdict && offered.includes(verdict) ? [verdict] : offered.slice(0, 1),
  );
  const [problem, setProblem] = useState<string>();
  const field = (
    <div role="group" aria-label="Assets and builds">
      {offered.map((one) => (
        <div key={one}>
          <Checkbox
            label={`${VERDICT_LABELS[one]} (${counts[one].toLocaleString('en')})`}
            checked={verdicts.includes(one)}
            onChange={(_event, { checked }) =>
              setVerdicts(offered.filter((other) => (other === one ? checked : verdicts.includes(other))))
            }
          />
        </div>
      ))}
      <Field
        hint={search && `Only those whose name has "${search}".`}
        validationMessage={verdicts.length === 0 ? problem : undefined}
      />
    </div>
  );
  return {
    verdicts,
    field,
    submit: (act) => (verdicts.length > 0 ? act() : setProblem('Choose at least one answer.')),
  };
}

function announce({ job }: { job: { id: string } | null }, started: string, nothing: string): void {
  if (job) watchJob(job.id, { download: false });
  alerts.info(job ? started : nothing);
}

export function RescanDialog(props: ActionDialogProps): ReactNode {
  const { question, search, onClose } = props;
  const { verdicts, field, submit } = useVerdicts(props, VERDICTS);
  const rescan = useGraphqlMutation(Rescan, {
    quiet: true,
    onSuccess: ({ rescanAffected: acted }) => {
      announce(acted, `Queued ${counted(acted.count, 'rescan')}.`, 'These rescans are under way already.');
      onClose();
    },
  });
  return (
    <FormDialog
      title="Rescan"
      submitLabel="Rescan"
      pending={rescan.isPending}
      error={rescan.error}
      onClose={onClose}
      onSubmit={() => submit(() => rescan.mutate({ question, search, verdicts }))}
    >
      {field}
      <Muted>
        Each is scanned as a monitor would scan it, in its own zone and within its scan rules. By starting,
        you state that you are authorised to test them.
      </Muted>
    </FormDialog>
  );
}

export function TicketsDialog(props: ActionDialogProps): ReactNode {
  const { question, search, onClose } = props;
  const { verdicts, field, submit } = useVerdicts(props, ['AFFECTED', 'CANNOT_TELL']);
  const [per, setPer] = useState<TicketGrouping>('ASSET');
  const opening = useGraphqlMutation(OpenTickets, {
    quiet: true,
    onSuccess: ({ openAffectedTickets: acted }) => {
      announce(
        acted,
        `Opening tickets for ${counted(acted.count, 'asset')}.`,
        'Each of these assets has a ticket already.',
      );
      onClose();
    },
  });
  return (
    <FormDialog
      title="Open tickets"
      submitLabel="Open tickets"
      pending={opening.isPending}
      error={opening.error}
      onClose={onClose}
      onSubmit={() => submit(() => opening.mutate({ question, search, verdicts, per }))}
    >
      {field}
      <Field label="One ticket for" hint="An asset that has a ticket for this question gets no other.">
        <RadioGroup
          layout="horizontal"
          value={per}
          onChange={(_event, { value }) => setPer(value as TicketGrouping)}
        >
          <Radio value="ASSET" label="Each asset" />
          <Radio value="OWNER" label="Each owner" />
        </RadioGroup>
      </Field>
    </FormDialog>
  );
}
