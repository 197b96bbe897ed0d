import type { ReactNode } from 'react';
import { isDeviceGap, NEEDS_FULL_SCAN } from '@/domain/coverage-summary';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { Muted } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import type { Additions, FindingRow, Findings, ShownVerdict } from './queries';

const PAGE_SIZE = 10;

type Effect = { blocking: boolean; approved?: boolean } & Partial<Pick<FindingRow, 'dismissal'>>;

function effectOf({ blocking, approved, dismissal }: Effect): ReactNode {
  if (blocking) return <Chip tone="red">Fails the build</Chip>;
  if (dismissal) return <StatusChip status={dismissal} />;
  return approved ? <Chip tone="green">Approved</Chip> : <Muted>Allowed</Muted>;
}

const EFFECT: Column<Effect> = { id: 'effect', header: 'Effect', width: 136, cell: effectOf };

/** Wraps, so that a phone shows all of both. */
function Lines({ main, detail }: { main: string; detail: string | null }): ReactNode {
  return (
    <div style={{ padding: '6px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
      {main}
      {detail && (
        <div style={{ fontSize: 12, fontWeight: 400 }}>
          <Muted>{detail}</Muted>
        </div>
      )}
    </div>
  );
}

const FINDING_COLUMNS: Column<FindingRow>[] = [
  {
    id: 'title',
    header: 'Finding',
    cell: ({ title, host, location }) => <Lines main={title} detail={host ?? location} />,
  },
  {
    id: 'risk',
    header: 'Risk',
    width: 116,
    secondary: true,
    cell: ({ riskRating }) => <RiskChip risk={riskRating} />,
  },
  EFFECT,
];

function Cut({ shown, count }: { shown: number; count: number }): ReactNode {
  return (
    count > shown && (
      <Muted>
        The first {shown} of {count.toLocaleString('en')} are listed. All were judged.
      </Muted>
    )
  );
}

export function FindingTable({ label, list }: { label: string; list: Findings }): ReactNode {
  const isMember = list.findings.some(({ id }) => id !== undefined);
  return (
    <>
      <LocalTable
        label={label}
        columns={FINDING_COLUMNS}
        items={list.findings}
        pageSize={PAGE_SIZE}
        linkOf={isMember ? ({ id }) => `/scan/vuln/id/${id}` : undefined}
      />
      <Cut shown={list.findings.length} count={list.count} />
    </>
  );
}

export function AdditionTable({
  label,
  noun,
  list,
}: {
  label: string;
  noun: string;
  list: Additions;
}): ReactNode {
  const name: Column<Additions['additions'][number]> = {
    id: 'name',
    header: noun,
    cell: (row) => <Lines main={row.name} detail={row.detail} />,
  };
  return (
    <>
      <LocalTable label={label} columns={[name, EFFECT]} items={list.additions} pageSize={PAGE_SIZE} />
      <Cut shown={list.additions.length} count={list.count} />
    </>
  );
}

type Gaps = ShownVerdict['checksNotRun'];

interface GapRow {
  main: string;
  detail: string | null;
  blocking: boolean;
}

const GAP_COLUMNS: Column<GapRow>[] = [
  { id: 'check', header: 'Check', cell: ({ main, detail }) => <Lines main={main} detail={detail} /> },
  EFFECT,
];

/** Those that a Fast Scan always leaves out share a row, and so do those that lack a device for one reason. */
function rowsOf(gaps: Gaps): GapRow[] {
  const isShared = (gap: Gaps[number]): boolean => gap.reason === NEEDS_FULL_SCAN || isDeviceGap(gap);
  const own = gaps
    .filter((gap) => !isShared(gap))
    .map(({ title, checkId, reason, blocking }) => ({
      main: `${title} (${checkId})`,
      detail: reason,
      blocking,
    }));
  const shared = [...new Set(gaps.filter(isShared).map(({ reason }) => reason))].map((detail) => {
    const alike = gaps.filter(({ reason }) => reason === detail);
    const main = counted(alike.length, detail === NEEDS_FULL_SCAN ? 'data-flow check' : 'device check');
    return { main, detail, blocking: alike.some((gap) => gap.blocking) };
  });
  return [...own, ...shared];
}

export function GapTable({ label, gaps }: { label: string; gaps: Gaps }): ReactNode {
  return <LocalTable label={label} columns={GAP_COLUMNS} items={rowsOf(gaps)} pageSize={PAGE_SIZE} />;
}
