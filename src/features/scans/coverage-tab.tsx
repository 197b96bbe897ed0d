import { SearchBox, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { CHECK_FAMILIES } from '@/domain/check-family';
import { OUTCOMES, type Outcome } from '@/domain/coverage';
import { isGap, OUTCOME_LABELS } from '@/domain/coverage-summary';
import { CAPTURE_SOURCE, isAppScan, MAIN_TRACK } from '@/domain/scan';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Fold } from '@/ui/fold';
import { EmptyState, NoMatchState } from '@/ui/states';
import { type CoverageLine, CoverageTable, type CoveredScan, OUTCOME_TONES } from './coverage-table';

function explanation(source: string): string {
  if (source === MAIN_TRACK.source)
    return 'Only a check that ran can verify a fix, and only where it looked.';
  if (source === 'browser')
    return 'The checks ran on what one browser tab showed. They verify only the findings of other inspections.';
  if (source === CAPTURE_SOURCE)
    return 'The checks ran on what the capture shows. They verify only the findings of other captures.';
  return "An imported report verifies only its own tool's findings, on the targets that it lists.";
}

/** A check that found something and was cut short is also among those that did not run. */
function endedAs(line: CoverageLine, outcome: Outcome): boolean {
  return line.outcome === outcome || (outcome === 'not_run' && isGap(line));
}

function Families({ scan, lines }: { scan: CoveredScan; lines: CoverageLine[] }): ReactNode {
  const families = [
    ...Object.entries(CHECK_FAMILIES),
    ['device', 'On a device'] as const,
    ['agents', 'Agents'] as const,
    [null, 'Checks of an earlier release'] as const,
  ];
  return families.map(([family, title]) => {
    const own = lines.filter((line) => (line.needsDevice ? 'device' : line.family) === family);
    const chips = OUTCOMES.map((outcome) => {
      const count = own.filter((line) => endedAs(line, outcome)).length;
      const words = `${count} ${OUTCOME_LABELS[outcome].toLowerCase()}`;
      return (
        count > 0 && (
          <Chip key={outcome} tone={OUTCOME_TONES[outcome]}>
            {words}
          </Chip>
        )
      );
    });
    return (
      own.length > 0 && (
        <Fold key={family} title={<b>{title}</b>} chips={chips}>
          <CoverageTable scan={scan} label={title} lines={own} />
        </Fold>
      )
    );
  });
}

export function CoverageTab({ scan }: { scan: CoveredScan }): ReactNode {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const wanted = text.trim().toLowerCase();
  const filtered = wanted !== '' || outcome !== undefined;
  const lines = scan.coverageSummary.filter(
    (line) =>
      `${line.title} ${line.checkId}`.toLowerCase().includes(wanted) && (!outcome || endedAs(line, outcome)),
  );
  const clear = (): void => {
    setText('');
    setOutcome(undefined);
  };
  return (
    <Stack gap={10}>
      <Muted>{explanation(scan.source)}</Muted>
      <Row>
        <SearchBox
          aria-label="Filter checks"
          placeholder="Filter checks"
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
        <Select
          aria-label="Outcome"
          value={outcome ?? ''}
          onChange={(_event, { value }) => setOutcome(OUTCOMES.find((one) => one === value))}
        >
          <option value="">Any outcome</option>
          {OUTCOMES.map((one) => (
            <option key={one} value={one}>
              {OUTCOME_LABELS[one]}
            </option>
          ))}
        </Select>
      </Row>
      {isAppScan(scan.assetType) && !filtered && lines.length > 0 ? (
        <Stack gap={6}>
          <Families scan={scan} lines={lines} />
        </Stack>
      ) : (
        <CoverageTable
          key={`${outcome} ${wanted}`}
          scan={scan}
          label="Coverage"
          lines={lines}
          empty={filtered ? <NoMatchState onClear={clear} /> : <EmptyState title="No checks are on record" />}
        />
      )}
    </Stack>
  );
}
