import { SearchBox, Select, Switch } from '@fluentui/react-components';
import { ShieldCheckmarkRegular } from '@fluentui/react-icons';
import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { Row, Stack } from '@/ui/detail-frame';
import { EmptyState, NoMatchState } from '@/ui/states';
import { ProblemList } from './problem-list';
import type { Scan } from './scans';

export interface FindingListProps {
  scan: Pick<Scan, 'id' | 'riskCounts' | 'vulnerabilityGroups'>;
  text: string;
  risk: RiskRating | undefined;
  inLibrary: boolean | undefined;
  onClear: () => void;
}

function Problems({ scan, text, risk, inLibrary, onClear }: FindingListProps): ReactNode {
  const groups = scan.vulnerabilityGroups.filter(
    ({ title, libraries, riskRating }) =>
      [title, ...libraries].join(' ').toLowerCase().includes(text.toLowerCase()) &&
      (!risk || riskRating === risk),
  );
  return (
    <ProblemList
      scanId={scan.id}
      groups={groups}
      inLibrary={inLibrary}
      empty={<NoMatchState onClear={onClear} />}
    />
  );
}

interface Narrowing {
  text?: string;
  risk?: RiskRating;
  inLibrary?: boolean;
  grouped?: boolean;
}

/** By scan. It outlives the tab, so that coming back from a finding shows the same list. */
const useNarrowings = create<Partial<Record<number, Narrowing>>>(() => ({}));

interface FindingsTabProps {
  scan: FindingListProps['scan'];
  /** Fetches and lists the findings one by one. */
  ungrouped: ComponentType<FindingListProps>;
}

export function FindingsTab({ scan, ungrouped }: FindingsTabProps): ReactNode {
  const { text = '', risk, inLibrary, grouped = true } = useNarrowings((all) => all[scan.id]) ?? {};
  const narrow = (change: Narrowing): void =>
    useNarrowings.setState((all) => ({ [scan.id]: { ...all[scan.id], ...change } }));
  if (scan.riskCounts.length === 0) {
    return (
      <EmptyState title="No findings" icon={<ShieldCheckmarkRegular />}>
        The checks that ran found nothing. Coverage lists what ran and what did not.
      </EmptyState>
    );
  }
  const List = grouped ? Problems : ungrouped;
  const clear = (): void => useNarrowings.setState({ [scan.id]: { grouped } });
  return (
    <Stack gap={10}>
      <Row>
        <SearchBox
          aria-label="Filter findings"
          placeholder="Filter findings"
          value={text}
          onChange={(_event, { value }) => narrow({ text: value })}
        />
        <Select
          aria-label="Risk"
          value={risk ?? ''}
          onChange={(_event, { value }) => narrow({ risk: RISK_RATINGS.find((rating) => rating === value) })}
        >
          <option value="">Any risk</option>
          {scan.riskCounts.map(({ riskRating }) => (
            <option key={riskRating} value={riskRating}>
              {RISK_LOOKS[riskRating].label}
            </option>
          ))}
        </Select>
        {scan.vulnerabilityGroups.some(({ libraryCount }) => libraryCount > 0) && (
          <Select
            aria-label="Whose code"
            value={String(inLibrary ?? '')}
            onChange={(_event, { value }) => narrow({ inLibrary: value ? value === 'true' : undefined })}
          >
            <option value="">App and libraries</option>
            <option value="false">The app itself</option>
            <option value="true">Libraries</option>
          </Select>
        )}
        <Switch label="Group by problem" checked={grouped} onChange={() => narrow({ grouped: !grouped })} />
      </Row>
      <List
        key={`${risk} ${inLibrary} ${text}`}
        scan={scan}
        text={text.trim()}
        risk={risk}
        inLibrary={inLibrary}
        onClear={clear}
      />
    </Stack>
  );
}
