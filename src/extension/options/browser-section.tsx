import { Button, Field, Select } from '@fluentui/react-components';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import browser from 'webextension-polyfill';
import { chooseScheme, type SchemeChoice, useSchemeChoice } from '@/ui/colour-scheme';
import { Properties, Row, Section } from '@/ui/detail-frame';

const SCHEMES: Record<SchemeChoice, string> = { system: 'Like the system', light: 'Light', dark: 'Dark' };

async function readSettings(): Promise<{ origins: string[]; shortcut?: string }> {
  const [{ origins = [] }, commands] = await Promise.all([
    browser.permissions.getAll(),
    browser.commands.getAll(),
  ]);
  return { origins, shortcut: commands[0]?.shortcut };
}

function hostsOf(origins: string[]): string {
  if (origins.includes('<all_urls>')) return 'All sites';
  return [...new Set(origins.map((origin) => origin.split('/')[2]))].join(', ');
}

export function BrowserSection(): ReactNode {
  const { choice } = useSchemeChoice();
  const { origins = [], shortcut } = useQuery({ queryKey: ['browser'], queryFn: readSettings }).data ?? {};
  const { mutate: withdraw } = useMutation({
    mutationFn: () => browser.permissions.remove({ origins, permissions: ['cookies'] }),
    meta: { success: 'Site access withdrawn' },
  });
  return (
    <Section title="This browser">
      <Field label="Theme">
        <Select value={choice} onChange={(_event, { value }) => chooseScheme(value as SchemeChoice)}>
          {Object.entries(SCHEMES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Properties
        values={{
          Shortcut: shortcut || 'None set',
          'Site access': hostsOf(origins) || 'None. You are asked when you inspect a page.',
        }}
      />
      {origins.length > 0 && (
        <Row>
          <Button onClick={() => withdraw()}>Withdraw site access</Button>
        </Row>
      )}
    </Section>
  );
}
