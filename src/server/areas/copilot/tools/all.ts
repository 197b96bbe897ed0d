import type { Tool } from '../tool';
import { areWeAffected } from './affected';
import { assetChangeTools } from './asset-changes';
import { searchAssets } from './asset-list';
import { describeAsset } from './assets';
import { searchAuditLog } from './audit';
import { candidateTools } from './candidates';
import { listCredentialsTool } from './credentials';
import { searchAppCode } from './explorer';
import { findingTools } from './findings';
import { integrationTools } from './integrations';
import { searchKnowledgeBase } from './knowledge';
import { listLabels } from './labels';
import { monitorTools } from './monitors';
import { peopleTools } from './people';
import { personalTools } from './personal';
import { describePlans } from './plans';
import { policyTools } from './policies';
import { describePosture } from './posture';
import { describeVerdict } from './releases';
import { listRulesTool } from './rules';
import { scanChangeTools } from './scan-changes';
import { scanTools } from './scans';
import { listShared } from './sharing';
import { listThreatsTool } from './threats';
import { listTicketsTool } from './ticket-list';
import { ticketTools } from './tickets';
import { trackerTools } from './trackers';
import { listUiRulesTool } from './ui-rules';

/** Without a model, the first phrase that fits answers; failing that, the one grammar that reads the question. */
export const tools: readonly Tool[] = [
  ...monitorTools,
  ...candidateTools,
  ...scanTools,
  ...findingTools,
  ...scanChangeTools,
  listTicketsTool,
  ...ticketTools,
  searchAssets,
  describeAsset,
  ...assetChangeTools,
  listLabels,
  describePosture,
  listThreatsTool,
  ...policyTools,
  searchKnowledgeBase,
  searchAppCode,
  listRulesTool,
  listCredentialsTool,
  listUiRulesTool,
  listShared,
  searchAuditLog,
  ...peopleTools,
  ...personalTools,
  describePlans,
  describeVerdict,
  areWeAffected,
  ...integrationTools,
  ...trackerTools,
];

/** Why an area has no tool. A test fails for an area that has neither. */
export const AREAS_WITHOUT_TOOLS: Record<string, string> = {
  admin: "The server's staff see across organisations there, which no copilot may.",
  agents: 'Their findings and coverage are told with those of the scan. What runs is for an admin to choose.',
  archive: 'It lists the archived organisations of an account, and the copilot works within one.',
  copilot: 'Its conversations are what the user is reading already.',
  demo: 'It stores nothing: what it makes are ordinary assets, scans and tickets.',
  devices: "They are the server's own. What an app did on one is among its scan's findings.",
  extension:
    'Pairing is a setting of the account. What the side panel says of a site, describe_asset says too.',
  learning: 'Lessons are pages of the portal, and a practice scan is an ordinary scan.',
  scanners: 'Their keys and health are settings of machines. A scan that one runs is an ordinary scan.',
  support: "Messages and feedback go to the server's staff, and cannot be read back.",
};
