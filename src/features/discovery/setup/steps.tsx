import { Checkbox, Field, Select, Textarea } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { ASSETS_PATH } from '@/domain/asset';
import { type DiscoverySource, OUTSIDE_SOURCES, OWN_SOURCES } from '@/domain/discovery';
import { SOURCE_WORDS } from '@/domain/potential-node';
import { someOf } from '@/domain/scan-words';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { OwnerField } from '../owner-field';
import type { StepProps } from './draft';

const SEEDS_NAMED = 8;
const INTERVALS = new Map([
  [6, 'Every 6 hours'],
  [24, 'Every day'],
  [168, 'Every week'],
  [720, 'Every 30 days'],
]);

interface ListFieldProps {
  label: string;
  hint: string;
  example: string;
  value: string;
  onChange: (value: string) => void;
}

function ListField({ label, hint, example, value, onChange }: ListFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Textarea
        rows={5}
        resize="vertical"
        spellCheck={false}
        placeholder={example}
        value={value}
        onChange={(_event, data) => onChange(data.value)}
      />
    </Field>
  );
}

export function SeedsStep({ saved, draft, change }: StepProps): ReactNode {
  const { count, keys } = saved.discoverySettings.seeds;
  return (
    <>
      {count > 0 && (
        <div>
          Discovery already starts from these{' '}
          <Link to={ASSETS_PATH} appearance="inline">
            assets
          </Link>
          : {someOf(keys.slice(0, SEEDS_NAMED), count)}.
        </div>
      )}
      <ListField
        label="Domains, addresses and ranges that are yours"
        hint="One on each line. They join the inventory. You can also describe them in the next step."
        example={'example.com\n192.0.2.0/24'}
        value={draft.seeds}
        onChange={(seeds) => change({ seeds })}
      />
      <OwnerField none="No owner" value={draft.ownerId} onChange={(ownerId) => change({ ownerId })} />
    </>
  );
}

export function SourcesStep({ saved, draft, change }: StepProps): ReactNode {
  const { offline } = saved.discoverySettings;
  const group = (
    title: string,
    note: string,
    sources: readonly DiscoverySource[],
    disabled = false,
  ): ReactNode => (
    <div role="group" aria-label={title}>
      <b>{title}</b> <Muted>{note}</Muted>
      <Stack gap={0}>
        {sources.map((source) => (
          <Checkbox
            key={source}
            disabled={disabled}
            checked={draft.sources.includes(source)}
            onChange={(_event, { checked }) =>
              change({
                sources: [...draft.sources.filter((one) => one !== source), ...(checked ? [source] : [])],
              })
            }
            label={
              <>
                {SOURCE_WORDS[source].label} <Muted>· {SOURCE_WORDS[source].about}</Muted>
              </>
            }
          />
        ))}
      </Stack>
    </div>
  );
  return (
    <>
      {group('Own sources', 'These ask only your resolver and your confirmed assets.', OWN_SOURCES)}
      {group(
        'Outside services',
        offline
          ? 'This server runs offline, so they stay off.'
          : 'These are told the names and addresses that you look up.',
        OUTSIDE_SOURCES,
        offline,
      )}
      {draft.sources.includes('wordlist') && (
        <ListField
          label="Your own word list"
          hint="Optional. It takes the place of the built-in list."
          example={'www\napi\nstaging'}
          value={draft.words}
          onChange={(words) => change({ words })}
        />
      )}
    </>
  );
}

export function ExclusionsStep({ draft, change }: StepProps): ReactNode {
  return (
    <ListField
      label="Never report or contact"
      hint="One on each line: a name, *.name for all names below it, an address or a range. Scans keep to this list too."
      example={'legacy.example.com\n*.lab.example.com\n192.0.2.128/25'}
      value={draft.exclusions}
      onChange={(exclusions) => change({ exclusions })}
    />
  );
}

export function ScheduleStep({ saved, draft, change }: StepProps): ReactNode {
  const canScan = usePermission('WRITE');
  const { intervalHours: own } = saved.discoverySettings;
  const intervals =
    own && !INTERVALS.has(own) ? [...INTERVALS, [own, `Every ${own} hours`] as const] : [...INTERVALS];
  return (
    <>
      <Field
        label="Repeat"
        hint="Scheduled runs act with your rights, and tell you of new candidates and failed sources."
      >
        <Select
          disabled={!canScan && draft.scanAfterwards}
          value={draft.intervalHours ?? ''}
          onChange={(_event, { value }) => change({ intervalHours: Number(value) || null })}
        >
          <option value="">Only on demand</option>
          {intervals.map(([hours, label]) => (
            <option key={hours} value={hours}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        hint={
          canScan
            ? 'By choosing this, you state that you may test all confirmed hosts. Candidates are never scanned.'
            : 'Your role does not allow scans.'
        }
      >
        <Checkbox
          label="After each run, start an Attack Surface Scan of the confirmed hosts"
          disabled={!canScan}
          checked={draft.scanAfterwards}
          onChange={(_event, { checked }) => change({ scanAfterwards: checked === true })}
        />
      </Field>
    </>
  );
}
