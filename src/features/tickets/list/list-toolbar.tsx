import { makeStyles, Select, ToggleButton } from '@fluentui/react-components';
import {
  ArrowSortDownRegular,
  ArrowSortUpRegular,
  BoardRegular,
  TextBulletListRegular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { Filter } from '@/domain/filter';
import { STILL_OPEN, type TicketConditions, ticketFilters } from '@/domain/ticket-links';
import { useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row } from '@/ui/detail-frame';
import { TabBar } from '@/ui/tab-bar';
import type { ListView } from '@/ui/table/column';
import { TICKET_COLUMNS } from '../ticket-columns';
import { DEFAULT_TICKET_SORT } from '../use-tickets';

const PRESETS: Record<string, TicketConditions> = {
  All: {},
  Open: STILL_OPEN,
  Mine: { ...STILL_OPEN, me: '' },
  Unassigned: { ...STILL_OPEN, unassigned: '' },
  Overdue: { ...STILL_OPEN, slo: 'false' },
  'To verify': { status: 'FIXED' },
};

const useStyles = makeStyles({
  presets: { flexGrow: 1 },
  toggle: { minWidth: 0 },
});

function spell(filters: readonly Filter[]): string {
  return String(filters.map(({ name, value }) => `${name}:${value}`).sort());
}

interface ListToolbarProps {
  filters: readonly Filter[];
  onFilters: (filters: Filter[]) => void;
  view: ListView;
  board: boolean;
  onBoard: (board: boolean) => void;
}

export function ListToolbar({ filters, onFilters, view, board, onBoard }: ListToolbarProps): ReactNode {
  const styles = useStyles();
  const { sort = DEFAULT_TICKET_SORT, onSort } = view;
  const preset = Object.entries(PRESETS).find(([, one]) => spell(ticketFilters(one)) === spell(filters));
  useOffer([
    { label: board ? 'Show the list' : 'Show the board', shortcut: 'b', run: () => onBoard(!board) },
  ]);
  return (
    <Row>
      <TabBar
        size="small"
        label="Common filters"
        className={styles.presets}
        tabs={Object.keys(PRESETS).map((name) => ({ id: name, label: name }))}
        selected={preset?.[0]}
        onSelect={(name) => onFilters(ticketFilters(PRESETS[name] ?? {}))}
      />
      <Row gap={2}>
        <Select
          size="small"
          aria-label="Sort by"
          value={sort.by}
          onChange={(_event, { value }) => onSort({ ...sort, by: value })}
        >
          {TICKET_COLUMNS.filter(({ sortable }) => sortable).map(({ id, header }) => (
            <option key={id} value={id}>
              By {header.toLowerCase()}
            </option>
          ))}
        </Select>
        <ActionButton
          iconOnly
          size="small"
          action={{
            label: 'Reverse the order',
            icon: sort.descending ? <ArrowSortDownRegular /> : <ArrowSortUpRegular />,
            run: () => onSort({ ...sort, descending: !sort.descending }),
          }}
        />
      </Row>
      <Row gap={2}>
        {[false, true].map((isBoard) => (
          <ToggleButton
            key={String(isBoard)}
            size="small"
            appearance={board === isBoard ? 'secondary' : 'subtle'}
            className={styles.toggle}
            title="Switch between list and board (B)"
            icon={isBoard ? <BoardRegular /> : <TextBulletListRegular />}
            checked={board === isBoard}
            onClick={() => onBoard(isBoard)}
          >
            {isBoard ? 'Board' : 'List'}
          </ToggleButton>
        ))}
      </Row>
    </Row>
  );
}
