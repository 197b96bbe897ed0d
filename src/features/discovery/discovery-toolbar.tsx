import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { candidateFilterOf } from '@/domain/candidate-filter';
import { type Filter, valuesOf } from '@/domain/filter';
import { CANDIDATE_STATE_LABELS, CANDIDATE_STATES, type CandidateState } from '@/domain/potential-node';
import { Row } from '@/ui/detail-frame';
import { DisplaySwitch } from '@/ui/display-switch';
import { TabBar } from '@/ui/tab-bar';
import { TabCount } from '@/ui/tab-count';
import { CountsQuery } from './candidates';

const DISPLAYS = ['list', 'graph'] as const;
export type Display = (typeof DISPLAYS)[number];

const useStyles = makeStyles({ states: { flexGrow: 1 } });

export interface ToolbarProps {
  filters: readonly Filter[];
  setFilters: (filters: readonly Filter[]) => void;
  display: Display;
  onDisplay: (display: Display) => void;
}

export function DiscoveryToolbar({ filters, setFilters, display, onDisplay }: ToolbarProps): ReactNode {
  const styles = useStyles();
  const others = filters.filter(({ name }) => name !== 'state');
  const counts = useGraphql(
    CountsQuery,
    { filter: candidateFilterOf(others, new Date()) },
    { keepPrevious: true },
  ).data?.potentialNodeCounts;
  const states = CANDIDATE_STATES.map((state) => {
    const id = state.toLowerCase() as Lowercase<CandidateState>;
    return { id, label: <TabCount label={CANDIDATE_STATE_LABELS[state]} count={counts?.[id]} /> };
  });
  return (
    <Row>
      <TabBar
        size="small"
        label="State"
        className={styles.states}
        tabs={[...states, { id: 'all', label: 'All' }]}
        selected={valuesOf(filters, 'state')[0] ?? 'pending'}
        onSelect={(value) => setFilters(value === 'pending' ? others : [...others, { name: 'state', value }])}
      />
      <DisplaySwitch displays={DISPLAYS} value={display} onChange={onDisplay} />
    </Row>
  );
}
