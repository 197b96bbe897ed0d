import { Button, Checkbox, Field, Input, Select, Textarea } from '@fluentui/react-components';
import type { VariablesOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { useGraphqlMutation } from '@/api/use-graphql';
import { CURRENCIES } from '@/domain/money';
import type { Provider } from '@/domain/plan';
import { Chip } from '@/ui/chips/chip';
import { CopyButton } from '@/ui/copy-button';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { type Settings, UpdateSettings } from './settings';

type Draft = VariablesOf<typeof UpdateSettings>['settings'];

interface SecretFieldProps {
  label: string;
  isSet: boolean;
  /** Undefined leaves the stored one, and an empty one removes it. */
  value: string | null | undefined;
  onChange: (value: string | undefined) => void;
}

function SecretField({ label, isSet, value, onChange }: SecretFieldProps): ReactNode {
  const stored = value === '' ? 'It is removed when you save.' : 'Stored. Type to replace it.';
  const remove = (
    <Button size="small" appearance="subtle" aria-label={`Remove: ${label}`} onClick={() => onChange('')}>
      Remove
    </Button>
  );
  return (
    <Field label={label}>
      <Input
        type="password"
        autoComplete="new-password"
        placeholder={isSet ? stored : undefined}
        contentAfter={isSet && value !== '' ? remove : undefined}
        value={value ?? ''}
        onChange={(_event, data) => onChange(data.value || undefined)}
      />
    </Field>
  );
}

function WebhookAddress({ url }: { url: string }): ReactNode {
  return (
    <Row gap={4}>
      <Muted>Webhook address:</Muted>
      <code style={{ overflowWrap: 'anywhere' }}>{url}</code>
      <CopyButton text={url} />
      <Link to="/docs/plans#setting-up-the-providers">Which events</Link>
    </Row>
  );
}

export function ProviderSettings({ settings }: { settings: Settings }): ReactNode {
  const [draft, setDraft] = useState<Draft>({});
  const update = useGraphqlMutation(UpdateSettings, {
    success: 'Settings saved',
    onSuccess: () => setDraft({}),
  });
  const text = (
    name: 'currency' | 'seller' | 'wireInstructions' | 'paypalClientId' | 'paypalWebhookId',
  ): { value: string; onChange: (event: unknown, data: { value: string }) => void } => ({
    value: draft[name] ?? settings[name],
    onChange: (_event, { value }) => setDraft({ ...draft, [name]: value }),
  });
  const secret = (
    name: 'stripeKey' | 'stripeWebhookSecret' | 'paypalSecret',
  ): Pick<SecretFieldProps, 'value' | 'onChange'> => ({
    value: draft[name],
    onChange: (value) => setDraft({ ...draft, [name]: value }),
  });
  const state = (provider: Provider): ReactNode =>
    settings.providersSetUp.includes(provider) ? <Chip tone="green">Set up</Chip> : <Chip>Not set up</Chip>;
  return (
    <form
      noValidate
      style={{ maxWidth: 720 }}
      onSubmit={(event) => {
        event.preventDefault();
        update.mutate({ settings: draft });
      }}
    >
      <Stack>
        <Section title="Invoices">
          <Field
            label="Currency"
            hint="Prices are not converted. A plan keeps the currency in which it was ordered."
          >
            <Select style={{ maxWidth: 120 }} {...text('currency')}>
              {CURRENCIES.map((code) => (
                <option key={code}>{code}</option>
              ))}
            </Select>
          </Field>
          <Field label="Seller" hint="Your name, address and tax details, as they stand on each new invoice.">
            <Textarea rows={3} {...text('seller')} />
          </Field>
        </Section>
        <Section title="Wire transfer" controls={state('WIRE')}>
          <Field label="Wire instructions" hint="The bank and account. Leave it empty to take no wires.">
            <Textarea rows={3} {...text('wireInstructions')} />
          </Field>
        </Section>
        {settings.offline && (
          <Notice type="info">This server runs with --offline, so Stripe and PayPal are not offered.</Notice>
        )}
        <Section title="Stripe" controls={state('STRIPE')}>
          <SecretField label="Secret key" isSet={settings.hasStripeKey} {...secret('stripeKey')} />
          <SecretField
            label="Webhook signing secret"
            isSet={settings.hasStripeWebhookSecret}
            {...secret('stripeWebhookSecret')}
          />
          <WebhookAddress url={`${settings.webhookUrl}/stripe`} />
        </Section>
        <Section title="PayPal" controls={state('PAYPAL')}>
          <Field label="Client id">
            <Input autoComplete="off" {...text('paypalClientId')} />
          </Field>
          <SecretField label="Client secret" isSet={settings.hasPaypalSecret} {...secret('paypalSecret')} />
          <Field label="Webhook id">
            <Input autoComplete="off" {...text('paypalWebhookId')} />
          </Field>
          <Checkbox
            label="Use PayPal's sandbox"
            checked={draft.paypalSandbox ?? settings.paypalSandbox}
            onChange={(_event, { checked }) => setDraft({ ...draft, paypalSandbox: checked === true })}
          />
          <WebhookAddress url={`${settings.webhookUrl}/paypal`} />
        </Section>
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={update.isPending}>
            Save
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
