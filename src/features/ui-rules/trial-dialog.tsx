import { Checkbox, Field, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useScannerChoices } from '@/api/scanner-choices';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { NamedValue } from '@/domain/credential';
import type { ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { FormDialog } from '@/ui/form-dialog';
import { RouteField } from '@/ui/route-field';
import { ArgumentFields } from './argument-fields';
import { BuildField } from './build-field';
import type { Rule } from './queries';
import type { CredentialField } from './rule-form';
import { RulePicker } from './rule-picker';

const TryRule = graphql(`
  mutation TryUiRule(
    $id: Int!
    $urls: [String!]
    $scanId: Int
    $args: [NamedValueInput!]
    $after: [UIAutomationRuleInstanceInputType!]
    $credentialIds: [Int!]
    $zone: String
    $scannerId: Int
  ) {
    tryUiRule(
      uiRuleId: $id
      urls: $urls
      scanId: $scanId
      args: $args
      after: $after
      credentialIds: $credentialIds
      zone: $zone
      scannerId: $scannerId
    ) {
      trial {
        id
      }
    }
  }
`);

const CREDENTIAL_WORDS = { hint: "As a scan would have them, beside the rule's own.", none: 'None' };

/** Those of the last trial, or else the sites that the rule opens. */
function likelyUrls({ trials: [last], steps }: Rule): string[] {
  const opened = steps.flatMap(({ url }) => (url && URL.canParse(url) ? `${new URL(url).origin}/` : []));
  return last?.urls ?? [...new Set(opened)];
}

interface TrialDialogProps {
  credentialField: CredentialField;
  rule: Rule;
  onClose: () => void;
}

export function TrialDialog({ rule, credentialField: Credentials, onClose }: TrialDialogProps): ReactNode {
  const isWeb = rule.platform === 'web';
  const [urls, setUrls] = useState(() => likelyUrls(rule).join('\n'));
  const [scanId, setScanId] = useState<number>();
  const [args, setArgs] = useState<NamedValue[]>([]);
  const [after, setAfter] = useState<UiRuleChoice[]>([]);
  const [credentialIds, setCredentialIds] = useState<number[]>([]);
  const [route, setRoute] = useState<ScanRoute>({});
  const scanners = useScannerChoices();
  const [authorised, setAuthorised] = useState(false);
  const [asked, setAsked] = useState(false);
  const { mutate, isPending, error } = useGraphqlMutation(TryRule, { quiet: true, onSuccess: onClose });
  const targets = isWeb ? 'these sites' : 'this app';
  function submit(): void {
    setAsked(true);
    if (authorised)
      mutate({ id: rule.id, urls: urls.split(/\s+/), scanId, args, after, credentialIds, ...route });
  }
  return (
    <FormDialog
      title="Trial run"
      submitLabel="Start trial"
      width={560}
      pending={isPending}
      error={asked && !authorised ? new Error(`Confirm that you are authorised to test ${targets}.`) : error}
      onSubmit={submit}
      onClose={onClose}
    >
      {isWeb ? (
        <Field
          label="URLs"
          required
          hint="One on each line, as in a scan. No other host is contacted, so add that of a single sign-on."
        >
          <Textarea
            rows={2}
            spellCheck={false}
            placeholder="https://staging.example.com/"
            value={urls}
            onChange={(_event, { value }) => setUrls(value)}
          />
        </Field>
      ) : (
        <BuildField scanId={scanId} onChange={setScanId} />
      )}
      <ArgumentFields rule={rule} values={args} onChange={setArgs} />
      {(rule.purpose === 'walk' || !isWeb) && (
        <RulePicker
          label="Run first"
          hint="Such as the login."
          platform={rule.platform}
          exceptId={rule.id}
          value={after}
          onChange={setAfter}
        />
      )}
      <Credentials value={credentialIds} onChange={setCredentialIds} words={CREDENTIAL_WORDS} />
      <RouteField
        scanners={scanners}
        usual={{
          label: isWeb ? 'This server' : 'Where that scan ran',
          hint: 'A remote scanner reaches networks and devices that this server cannot.',
        }}
        hintFor={(zone) =>
          `The rule and its test credentials are sent to a scanner of the network zone ${zone}.`
        }
        route={route}
        onChange={setRoute}
      />
      <Checkbox
        label={
          isWeb
            ? 'I own these sites, or their owner has authorised me to test them'
            : 'I am authorised to test this app and its hosts'
        }
        checked={authorised}
        onChange={() => setAuthorised(!authorised)}
      />
    </FormDialog>
  );
}
