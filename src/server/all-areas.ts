import type { Area } from './area';
import { accounts } from './areas/accounts/area';
import { admin } from './areas/admin/area';
import { affected } from './areas/affected/area';
import { agents } from './areas/agents/area';
import { apiKeys } from './areas/api-keys/area';
import { archive } from './areas/archive/area';
import { assets } from './areas/assets/area';
import { audits } from './areas/audit/area';
import { billing } from './areas/billing/area';
import { copilot } from './areas/copilot/area';
import { credentials } from './areas/credentials/area';
import { demo } from './areas/demo/area';
import { devices } from './areas/devices/area';
import { discovery } from './areas/discovery/area';
import { distribution } from './areas/distribution/area';
import { explorer } from './areas/explorer/area';
import { extension } from './areas/extension/area';
import { integrations } from './areas/integrations/area';
import { jira } from './areas/jira/area';
import { jobs } from './areas/jobs/area';
import { learning } from './areas/learning/area';
import { monitoring } from './areas/monitoring/area';
import { notifications } from './areas/notifications/area';
import { onboarding } from './areas/onboarding/area';
import { posture } from './areas/posture/area';
import { releases } from './areas/releases/area';
import { rules } from './areas/rules/area';
import { scanners } from './areas/scanners/area';
import { scans } from './areas/scans/area';
import { serviceNow } from './areas/servicenow/area';
import { sharing } from './areas/sharing/area';
import { slack } from './areas/slack/area';
import { sso } from './areas/sso/area';
import { support } from './areas/support/area';
import { threats } from './areas/threats/area';
import { tickets } from './areas/tickets/area';
import { trackers } from './areas/trackers/area';
import { uiTrials } from './areas/ui-trials/area';
import { vanta } from './areas/vanta/area';

export const areas: Area[] = [
  accounts,
  assets,
  credentials,
  agents,
  scans,
  tickets,
  // The rest, in any order.
  admin,
  affected,
  apiKeys,
  archive,
  audits,
  billing,
  copilot,
  demo,
  devices,
  discovery,
  distribution,
  explorer,
  extension,
  integrations,
  jira,
  jobs,
  learning,
  monitoring,
  notifications,
  onboarding,
  posture,
  releases,
  rules,
  scanners,
  serviceNow,
  sharing,
  slack,
  sso,
  support,
  threats,
  trackers,
  uiTrials,
  vanta,
];
