import { Button, Checkbox, Field, Spinner, Textarea } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { entriesOf, type StepProps, withEntry } from './draft';
import { savePrompt } from './save';

const Suggestion = graphql(`
  fragment Suggestion on SeedSuggestion @_unmask {
    name
    label
    detail
  }
`);

const Suggest = graphql(
  `
    mutation SuggestSeeds($promptSeed: String!) {
      seedAutodiscovery(promptSeed: $promptSeed) {
        assets {
          ...Suggestion
        }
        unverified {
          ...Suggestion
        }
        exclusions {
          ...Suggestion
        }
        notes
      }
    }
  `,
  [Suggestion],
);

interface ChoicesProps {
  title: string;
  suggestions: readonly { name: string; label: string; detail: string }[];
  /** The list that a tick adds to. */
  text: string;
  onChange: (text: string) => void;
}

const withAll = (text: string, suggestions: ChoicesProps['suggestions']): string =>
  suggestions.reduce((list, { name }) => withEntry(list, name, true), text);

function Choices({ title, suggestions, text, onChange }: ChoicesProps): ReactNode {
  if (suggestions.length === 0) return null;
  const chosen = entriesOf(text);
  return (
    <div role="group" aria-label={title}>
      <Row>
        <b>{title}</b>
        <Button size="small" appearance="subtle" onClick={() => onChange(withAll(text, suggestions))}>
          Tick all
        </Button>
      </Row>
      <Stack gap={0}>
        {suggestions.map(({ name, label, detail }) => (
          <Checkbox
            key={name}
            checked={chosen.includes(name)}
            onChange={(_event, { checked }) => onChange(withEntry(text, name, checked === true))}
            label={
              <>
                {label === name ? name : `${label} (${name})`}{' '}
                <Muted>· {name.startsWith('*.') ? 'All names below it.' : detail}</Muted>
              </>
            }
          />
        ))}
      </Stack>
    </div>
  );
}

export function PromptStep({ saved, draft, change }: StepProps): ReactNode {
  const host = useHost();
  const { mutate, data, error, isPending } = useMutation({
    meta: { quiet: true },
    async mutationFn(promptSeed: string) {
      await savePrompt(host, promptSeed);
      return (await request(host, Suggest, { promptSeed })).seedAutodiscovery;
    },
    // Whoever wrote "except" expects it to hold, and a missed tick would have that host contacted.
    onSuccess: ({ exclusions }) => change({ exclusions: withAll(draft.exclusions, exclusions) }),
  });
  const reader = saved.discoverySettings.hasModel
    ? "The server's language model reads this text and suggests seeds and exclusions."
    : 'No language model is set up, so Glacis takes the names and ranges in this text, and minds words such as "except" and "not".';
  const seeds = { text: draft.seeds, onChange: (text: string) => change({ seeds: text }) };
  return (
    <>
      <Field
        label="Describe what is yours"
        hint={`${reader} Each is checked in DNS, and only what is ticked is used.`}
      >
        <Textarea
          rows={5}
          resize="vertical"
          placeholder="We run example.com and 192.0.2.0/24, except legacy.example.com."
          value={draft.prompt}
          onChange={(_event, { value }) => change({ prompt: value })}
        />
      </Field>
      <Row>
        <Button disabledFocusable={isPending || !draft.prompt.trim()} onClick={() => mutate(draft.prompt)}>
          Suggest
        </Button>
        {isPending && <Spinner size="tiny" aria-label="Suggesting" />}
      </Row>
      {error && <Notice type="error">{error.message}</Notice>}
      {data && (
        <>
          {data.notes.length > 0 && <Notice type="warning">{data.notes.join(' ')}</Notice>}
          {data.assets.length + data.unverified.length + data.exclusions.length === 0 && (
            <Notice type="info">
              The text gave no domain, address or range. Name one, such as example.com.
            </Notice>
          )}
          <Choices title="Suggested seeds" suggestions={data.assets} {...seeds} />
          <Choices title="Not found in DNS" suggestions={data.unverified} {...seeds} />
          <Choices
            title="Suggested exclusions"
            suggestions={data.exclusions}
            text={draft.exclusions}
            onChange={(text) => change({ exclusions: text })}
          />
        </>
      )}
    </>
  );
}
