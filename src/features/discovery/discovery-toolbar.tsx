import { makeStyles, Tab, TabList, ToggleButton, tokens } from '@fluentui/react-components';
import { FlowchartRegular, TextBulletListRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { candidateFilterOf } from '@/domain/candidate-filter';
import { type Filter, valuesOf } from '@/domain/filter';
import { CANDIDATE_STATE_LABELS, CANDIDATE_STATES, type CandidateState } from '@/domain/potential-node';
import { useOffer } from '@/ui/action';
import { Row } from '@/ui/detail-frame';
import { CountsQuery } from './candidates';

const DISPLAYS = [
  { id: 'list', label: 'List', Icon: TextBulletListRegular },
  { id: 'graph', label: 'Graph', Icon: FlowchartRegular },
] as const;
export type Display = (typeof DISPLAYS)[number]['id'];

const useStyles = makeStyles({
  states: { flexGrow: 1, flexWrap: 'wrap', marginLeft: '-6px' },
  count: { fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground3 },
  toggle: { minWidth: 0 },
});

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
  useOffer(
    DISPLAYS.filter(({ id }) => id !== display).map(({ id, Icon }) => ({
      label: `Show the ${id}`,
      icon: <Icon />,
      shortcut: id[0],
      run: () => onDisplay(id),
    })),
  );
  return (
    <Row>
      <TabList
        size="small"
        aria-label="State"
        className={styles.states}
        selectedValue={valuesOf(filters, 'state')[0] ?? 'pending'}
        onTabSelect={(_event, { value }) =>
          setFilters(value === 'pending' ? others : [...others, { name: 'state', value: String(value) }])
        }
      >
        {CANDIDATE_STATES.map((state) => {
          const value = state.toLowerCase() as Lowercase<CandidateState>;
          return (
            <Tab key={state} value={value}>
              {CANDIDATE_STATE_LABELS[state]}{' '}
              <span className={styles.count}>{counts?.[value].toLocaleString('en')}</span>
            </Tab>
          );
        })}
        <Tab value="all">All</Tab>
      </TabList>
      <Row gap={2}>
        {DISPLAYS.map(({ id, label, Icon }) => (
          <ToggleButton
            key={id}
            size="small"
            appearance={display === id ? 'secondary' : 'subtle'}
            className={styles.toggle}
            title={`Show the ${id} (${label[0]})`}
            icon={<Icon />}
            checked={display === id}
            onClick={() => onDisplay(id)}
          >
            {label}
          </ToggleButton>
        ))}
      </Row>
    </Row>
  );
}
