import { Checkbox, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useId } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { MAX_AGENTS_PER_SCAN } from '@/domain/agent';
import { type AgentChoice, shortKey } from '@/domain/agent-store';
import { Muted, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { CardFields, targetsText } from './agents';

const EnabledQuery = graphql(
  `
    query EnabledAgents($size: Int) {
      storeAgents(shelf: ENABLED, numberElements: $size) {
        agents {
          ...AgentCardFields
        }
      }
    }
  `,
  [CardFields],
);

/** It shows nothing to an organisation that has no agent for the target. */
export function AgentPicker({ target, value, onChange }: AgentChoice): ReactNode {
  const labelId = useId();
  const { data, error } = useGraphql(EnabledQuery, { size: MAX_AGENTS_PER_SCAN });
  if (!data) return error && <Notice type="error">The agents could not be loaded. {error.message}</Notice>;
  const agents = data.storeAgents.agents.filter(({ targets }) => !target || targets.includes(target));
  const keys = agents.map(({ key }) => key);
  if (keys.length === 0 && !value) return null;
  const chosen = value ?? keys;
  const toggle = (key: string): void =>
    onChange(chosen.includes(key) ? chosen.filter((one) => one !== key) : [...chosen, key]);
  return (
    <div role="group" aria-labelledby={labelId}>
      <span id={labelId}>Agents</span>
      {!target && (
        <RadioGroup aria-label="Which agents" layout="horizontal" value={value ? 'chosen' : 'all'}>
          <Radio value="all" label="All that are enabled at each run" onChange={() => onChange(null)} />
          <Radio value="chosen" label="Only these" onChange={() => onChange(keys)} />
        </RadioGroup>
      )}
      <Stack gap={0}>
        {agents.map(({ key, version, targets, use }) => (
          <Checkbox
            key={key}
            checked={chosen.includes(key)}
            label={
              <>
                {shortKey(key)}{' '}
                <Muted>
                  {[version, !target && targetsText(targets), use?.problem].filter(Boolean).join(' · ')}
                </Muted>
              </>
            }
            onChange={() => toggle(key)}
          />
        ))}
        {chosen
          .filter((key) => !keys.includes(key))
          .map((key) => (
            <Checkbox
              key={key}
              checked
              label={`${shortKey(key)} (no longer enabled)`}
              onChange={() => toggle(key)}
            />
          ))}
        {target === 'web' && (
          <Muted>In a Fast Scan they read the fetched pages, and send no requests of their own.</Muted>
        )}
      </Stack>
    </div>
  );
}
