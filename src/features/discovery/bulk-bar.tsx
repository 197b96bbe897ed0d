import type { ReactNode } from 'react';
import type { CandidateFilter } from '@/domain/candidate-filter';
import { useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { type Selection, SelectionBar } from '@/ui/table/selection';
import { useExport } from './use-export';
import { useVerdicts } from './use-verdicts';

/** Render it while something is selected. */
export function BulkBar({
  filter,
  selection,
}: {
  filter: CandidateFilter<string>;
  selection: Selection;
}): ReactNode {
  const { actionsFor, dialog } = useVerdicts(selection.clear);
  const nodeIds = [...selection.keys].map(Number);
  const [state = 'PENDING', ...others] = filter.states ?? [];
  const isMixed = others.length > 0 || (!filter.states && filter.ownershipTypes?.includes('REJECTED'));
  const actions = [
    ...actionsFor({
      chosen: selection.all ? { filter } : { nodeIds },
      size: selection.size,
      state: isMixed ? undefined : state,
    }),
    useExport(selection.all ? filter : { nodeIds }),
  ];
  useOffer(actions.map((action) => ({ ...action, label: `${action.label} the selected candidates` })));
  return (
    <>
      <SelectionBar noun="candidate" selection={selection}>
        {actions.map((action) => (
          <ActionButton key={action.label} size="small" action={action} />
        ))}
      </SelectionBar>
      {dialog}
    </>
  );
}
