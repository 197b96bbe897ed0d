import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import type { CandidateFilter } from '@/domain/candidate-filter';
import { counted } from '@/domain/wording';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { GraphCanvas } from '@/ui/graph/graph-canvas';
import { GraphFrame } from '@/ui/graph/graph-frame';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { useSelection } from '@/ui/table/selection';
import { BulkBar } from './bulk-bar';
import { Score, ThirdPartyChip } from './candidate-chips';
import { pathOf } from './candidate-facts';
import { type Candidate, CandidatesQuery } from './candidates';
import { branchOf, drawingOf, idsByKey, LEGEND } from './drawing';

const MAX_DRAWN = 500;
const MAX_LISTED = 50;

interface PictureProps {
  filter: CandidateFilter<string>;
  candidates: readonly Candidate[];
  count: number;
}

function Picture({ filter, candidates, count }: PictureProps): ReactNode {
  const canDecide = usePermission('ATTACK_SURFACE_AUDIT');
  const selection = useSelection(
    filter,
    candidates.map(({ id }) => String(id)),
    count,
  );
  const [pickedId, setPickedId] = useState<string>();
  const drawing = useMemo(() => drawingOf(candidates), [candidates]);
  const node = drawing.nodes.find(({ id }) => id === pickedId);
  const picked = candidates.find(({ id }) => String(id) === pickedId);
  const path = useMemo(
    () => (picked ? [...picked.ancestorNodeKeys.map(idsByKey(candidates)), String(picked.id)] : []),
    [candidates, picked],
  );
  const pick = (id?: string): void => {
    setPickedId(id);
    if (!canDecide || !id || id.startsWith(':')) return;
    const keys = new Set(selection.keys);
    if (!keys.delete(id)) keys.add(id);
    selection.onChange(keys);
  };
  const branch = node ? branchOf(drawing, node.id) : [];

  const panel = (
    <Stack gap={10}>
      {node ? (
        <b>{node.label}</b>
      ) : (
        <Muted>Click a node to see why it was found{canDecide && ', and to select it'}.</Muted>
      )}
      {picked && (
        <>
          {picked.key !== picked.label && <Muted>{picked.key}</Muted>}
          <Score score={picked.score} />
          <span>{picked.reason}</span>
          {picked.ancestorNodeKeys.length > 0 && <Muted>Found from {pathOf(picked)}</Muted>}
          {picked.thirdParty && (
            <span>
              <ThirdPartyChip name={picked.thirdParty} />
            </span>
          )}
        </>
      )}
      {canDecide && branch.some((id) => id !== pickedId) && (
        <Button size="small" onClick={() => selection.onChange(new Set([...selection.keys, ...branch]))}>
          Select the branch ({branch.length})
        </Button>
      )}
      {canDecide && (
        <div role="group" aria-label="Candidates with the highest scores">
          <Stack gap={0}>
            {candidates.slice(0, MAX_LISTED).map(({ id, label }) => (
              <Checkbox
                key={id}
                label={label}
                checked={selection.keys.has(String(id))}
                onChange={() => pick(String(id))}
              />
            ))}
          </Stack>
        </div>
      )}
    </Stack>
  );
  const size = counted(candidates.length, 'candidate');
  return (
    <>
      {count > candidates.length && (
        <Notice type="info">
          The graph shows the {MAX_DRAWN} highest scores of {count.toLocaleString('en')}. Narrow the search to
          see the rest.
        </Notice>
      )}
      <GraphFrame legend={LEGEND} size={size} panel={panel}>
        <GraphCanvas
          label={`Graph of ${size}`}
          drawing={drawing}
          path={path}
          chosen={selection.keys}
          onPick={pick}
        />
      </GraphFrame>
      {selection.size > 0 && <BulkBar filter={filter} selection={selection} />}
    </>
  );
}

/** Brings Cytoscape with it, so import it lazily. */
export function CandidateGraph({
  filter,
  empty,
}: {
  filter: CandidateFilter<string>;
  empty: ReactNode;
}): ReactNode {
  const query = useGraphql(CandidatesQuery, { filter, numberElements: MAX_DRAWN });
  return (
    <Loaded query={query}>
      {({ potentialNodes: { nodes, pageInfo } }) =>
        nodes.length === 0 ? (
          <Section>{empty}</Section>
        ) : (
          <Picture key={JSON.stringify(filter)} filter={filter} candidates={nodes} count={pageInfo.count} />
        )
      }
    </Loaded>
  );
}
