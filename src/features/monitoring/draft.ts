import { SCAN_PROFILES, type ScanProfile } from '@/domain/scan';
import type { ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice } from '@/domain/ui-rule';
import type { Monitor } from './monitors';
import { type ScheduleDraft, scheduleDraftOf } from './schedule-draft';

export interface Draft {
  name: string;
  bySearch: boolean;
  assetIds: number[];
  savedSearchId?: number;
  scanProfile: ScanProfile;
  /** Null for all that are enabled at each run. */
  agentKeys: string[] | null;
  uiAutomationRuleInstances: UiRuleChoice[];
  route: ScanRoute;
  schedule: ScheduleDraft;
  /** With none, whoever saves it is told. */
  recipientIds: number[];
  email: boolean;
}

export function draftOf(monitor: Monitor | undefined): Draft {
  return {
    name: monitor?.name ?? '',
    bySearch: Boolean(monitor?.savedSearch),
    assetIds: monitor?.assets.map(({ id }) => id) ?? [],
    savedSearchId: monitor?.savedSearch?.id,
    scanProfile: SCAN_PROFILES.find((one) => one === monitor?.scanProfile) ?? SCAN_PROFILES[0],
    agentKeys: monitor?.agentKeys ?? null,
    uiAutomationRuleInstances:
      monitor?.uiRules.flatMap(({ ruleId, name, args }) => (name ? { ruleId, args } : [])) ?? [],
    route: {
      zone: monitor?.zone ?? undefined,
      scannerId: monitor?.scanner?.state === 'REVOKED' ? undefined : monitor?.scanner?.id,
    },
    schedule: scheduleDraftOf(monitor?.schedule),
    recipientIds: monitor?.recipientIds ?? [],
    email: monitor?.email ?? true,
  };
}
