import foundation from './010-foundation';
import secretKey from './011-secret-key';
import assets from './020-assets';
import scans from './030-scans';
import tickets from './040-tickets';
import notifications from './050-notifications';
import rules from './060-rules';
import support from './061-support';
import monitoring from './070-monitoring';
import copilot from './090-copilot';
import extension from './095-extension';
import credentials from './100-credentials';
import surfaceScans from './110-surface-scans';
import discovery from './120-discovery';
import builds from './130-builds';
import appStores from './140-app-stores';
import captures from './150-captures';
import runtimeRecords from './160-runtime-records';
import crawlRecords from './161-crawl-records';
import signInPolicy from './170-sign-in-policy';
import accounts from './171-accounts';
import organisations from './175-organisations';
import audit from './176-audit';
import apiKeys from './180-api-keys';
import singleSignOn from './181-single-sign-on';
import sharing from './185-sharing';
import administration from './190-administration';
import plans from './195-plans';
import invoices from './196-invoices';
import onboarding from './200-onboarding';
import feedback from './201-feedback';
import learning from './202-learning';
import unopenedMemberships from './210-unopened-memberships';
import integrations from './211-integrations';
import slack from './212-slack';
import trackers from './215-trackers';
import vanta from './223-vanta';
import scanRevisions from './227-scan-revisions';
import releases from './230-releases';
import distribution from './231-distribution';
import assistantProposals from './238-assistant-proposals';
import agents from './241-agents';
import scanners from './246-scanners';
import uiRules from './251-ui-rules';
import remoteTrials from './252-remote-trials';
import components from './260-components';
import threats from './261-threats';
import threatBacklog from './262-threat-backlog';
import affected from './266-affected';
import agentArguments from './271-agent-arguments';
import componentNames from './275-component-names';
import installation from './277-installation';
import retention from './280-retention';
import dismissedDeliveries from './281-dismissed-deliveries';

/** Run in name order. A released migration never changes: add another. */
export const migrations: Record<string, string> = {
  '010-foundation': foundation,
  '011-secret-key': secretKey,
  '020-assets': assets,
  '030-scans': scans,
  '040-tickets': tickets,
  '050-notifications': notifications,
  '060-rules': rules,
  '061-support': support,
  '070-monitoring': monitoring,
  '090-copilot': copilot,
  '095-extension': extension,
  '100-credentials': credentials,
  '110-surface-scans': surfaceScans,
  '120-discovery': discovery,
  '130-builds': builds,
  '140-app-stores': appStores,
  '150-captures': captures,
  '160-runtime-records': runtimeRecords,
  '161-crawl-records': crawlRecords,
  '170-sign-in-policy': signInPolicy,
  '171-accounts': accounts,
  '175-organisations': organisations,
  '176-audit': audit,
  '180-api-keys': apiKeys,
  '181-single-sign-on': singleSignOn,
  '185-sharing': sharing,
  '190-administration': administration,
  '195-plans': plans,
  '196-invoices': invoices,
  '200-onboarding': onboarding,
  '201-feedback': feedback,
  '202-learning': learning,
  '210-unopened-memberships': unopenedMemberships,
  '211-integrations': integrations,
  '212-slack': slack,
  '215-trackers': trackers,
  '223-vanta': vanta,
  '227-scan-revisions': scanRevisions,
  '230-releases': releases,
  '231-distribution': distribution,
  '238-assistant-proposals': assistantProposals,
  '241-agents': agents,
  '246-scanners': scanners,
  '251-ui-rules': uiRules,
  '252-remote-trials': remoteTrials,
  '260-components': components,
  '261-threats': threats,
  '262-threat-backlog': threatBacklog,
  '266-affected': affected,
  '271-agent-arguments': agentArguments,
  '275-component-names': componentNames,
  '277-installation': installation,
  '280-retention': retention,
  '281-dismissed-deliveries': dismissedDeliveries,
};
