import { Button, Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import { type ComponentType, createContext, type ReactNode, use, useState } from 'react';
import { useScannerChoices } from '@/api/scanner-choices';
import type { AgentTarget } from '@/domain/agent';
import type { AgentChoice } from '@/domain/agent-store';
import { SCAN_PROFILES, type ScanProfile } from '@/domain/scan';
import type { ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice, UiRuleChoosing } from '@/domain/ui-rule';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { FieldRow } from '@/ui/field-row';
import { Notice } from '@/ui/notice';
import { RouteField } from '@/ui/route-field';

/** The page gives the field, which belongs to another feature. */
export const AgentFieldContext = createContext<ComponentType<AgentChoice> | undefined>(undefined);
export const UiRuleFieldContext = createContext<ComponentType<UiRuleChoosing> | undefined>(undefined);

export interface ScanSettings extends ScanRoute {
  title: string;
  scanProfile: ScanProfile;
  branch: string;
  agentKeys?: string[] | null;
  uiRules?: UiRuleChoice[];
}

export interface ScanFormProps {
  kind: AgentTarget;
  /** What each profile does for this kind of target. One that is not named is not offered. */
  profiles: Partial<Record<ScanProfile, string>>;
  /** The fields that name the target. */
  children: ReactNode;
  /** The fields that follow the choice of a profile. */
  options?: (profile: ScanProfile, route: ScanRoute) => ReactNode;
  /** The network zone of the asset that the form was opened for. */
  initialZone?: string;
  /** The last thing above the button. */
  closing: ReactNode;
  error?: string;
  pending: boolean;
  onSubmit: (settings: ScanSettings) => void;
}

export function ScanForm({
  kind,
  profiles,
  children,
  options,
  initialZone,
  closing,
  error,
  pending,
  onSubmit,
}: ScanFormProps): ReactNode {
  const [settings, setSettings] = useState<ScanSettings>({
    title: '',
    scanProfile: SCAN_PROFILES[0],
    branch: '',
    zone: initialZone,
  });
  const AgentField = use(AgentFieldContext);
  const [agents, setAgents] = useState<Partial<Record<AgentTarget, string[] | null>>>({});
  const scanners = useScannerChoices();
  const UiRuleField = use(UiRuleFieldContext);
  const [uiRules, setUiRules] = useState<UiRuleChoice[]>([]);
  const followsRules = kind === 'web' || (kind === 'android' && settings.scanProfile === 'Full Scan');
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) onSubmit({ ...settings, agentKeys: agents[kind], ...(followsRules && { uiRules }) });
      }}
    >
      <Section>
        {children}
        <Field label="Profile">
          <RadioGroup value={settings.scanProfile}>
            {SCAN_PROFILES.filter((profile) => profiles[profile]).map((scanProfile) => (
              <Radio
                key={scanProfile}
                value={scanProfile}
                label={
                  <>
                    {scanProfile}
                    <br />
                    <Muted>{profiles[scanProfile]}</Muted>
                  </>
                }
                onChange={() => setSettings({ ...settings, scanProfile })}
              />
            ))}
          </RadioGroup>
        </Field>
        {AgentField && (
          <AgentField
            target={kind}
            value={agents[kind] ?? null}
            onChange={(keys) => setAgents({ ...agents, [kind]: keys })}
          />
        )}
        <RouteField
          scanners={scanners}
          usual={{
            label: 'This server',
            hint: 'A remote scanner reaches networks and devices that this server cannot.',
          }}
          hintFor={(zone) =>
            `The hosts that it finds belong to the network zone ${zone}. An app is one asset wherever it is scanned.`
          }
          route={settings}
          onChange={(route) => setSettings({ ...settings, ...route })}
        />
        {UiRuleField && followsRules && <UiRuleField platform={kind} value={uiRules} onChange={setUiRules} />}
        {options?.(settings.scanProfile, settings)}
        <FieldRow>
          <Field label="Title" hint="Optional. The scan is otherwise named after its target.">
            <Input
              value={settings.title}
              onChange={(_event, { value }) => setSettings({ ...settings, title: value })}
            />
          </Field>
          <Field label="Branch" hint="Optional. Any but main or master changes no ticket.">
            <Input
              value={settings.branch}
              onChange={(_event, { value }) => setSettings({ ...settings, branch: value })}
            />
          </Field>
        </FieldRow>
        {closing}
        {error && <Notice type="error">{error}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={pending}>
            Start scan
          </Button>
        </Row>
      </Section>
    </form>
  );
}
