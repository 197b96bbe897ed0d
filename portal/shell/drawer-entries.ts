import {
  DataTrendingRegular,
  FlagRegular,
  type FluentIcon,
  GavelRegular,
  GlobeSearchRegular,
  HatGraduationRegular,
  LibraryRegular,
  PaymentRegular,
  RadarRegular,
  ServerRegular,
  SettingsRegular,
  ShieldErrorRegular,
  WrenchRegular,
} from '@fluentui/react-icons';
import type { ComponentType } from 'react';
import type { Permission } from '@/domain/roles';
import { OnboardingCount } from '@/features/onboarding/progress';

export const HOME_PATH = '/dashboard/posture';
/** The home of a role that may not see the dashboard. */
export const INVENTORY_PATH = '/inventory/assets';

export const DRAWER_GROUPS = {
  Scanning: RadarRegular,
  Remediation: WrenchRegular,
  'Attack Surface': GlobeSearchRegular,
  Policies: GavelRegular,
  Library: LibraryRegular,
  Settings: SettingsRegular,
};

export type DrawerGroup = keyof typeof DRAWER_GROUPS;

interface Page {
  label: string;
  path: string;
  permission?: Permission;
  staffOnly?: boolean;
  /** Listed in the profile menu too. */
  personal?: boolean;
  tag?: string;
  /** Follows the label in the drawer. */
  Suffix?: ComponentType;
}

export type DrawerEntry = Page & ({ group: DrawerGroup } | { icon: FluentIcon });

/** Only pages that work, in the order shown. A group appears with its first entry. Each is in the command bar too. */
export const DRAWER_ENTRIES: readonly DrawerEntry[] = [
  {
    icon: FlagRegular,
    label: 'Get Started',
    path: '/onboarding',
    permission: 'SELF_READ_WRITE',
    Suffix: OnboardingCount,
  },
  { icon: ShieldErrorRegular, label: 'Threat Center', path: '/threat', permission: 'READ', tag: 'New' },
  { icon: DataTrendingRegular, label: 'Dashboard', path: HOME_PATH, permission: 'READ' },
  // Scanning
  { group: 'Scanning', label: 'New scan', path: '/scan/new', permission: 'WRITE' },
  { group: 'Scanning', label: 'Scans', path: '/scan/list', permission: 'READ' },
  { group: 'Scanning', label: 'Code explorer', path: '/scan/ide', permission: 'READ' },
  { group: 'Scanning', label: 'Monitoring', path: '/scan/monitoring', permission: 'READ' },
  { group: 'Scanning', label: 'Import', path: '/scan/import', permission: 'WRITE' },
  // Remediation
  { group: 'Remediation', label: 'Tickets', path: '/remediation/tickets', permission: 'READ' },
  { group: 'Remediation', label: 'Exceptions', path: '/remediation/exceptions', permission: 'READ' },
  { group: 'Remediation', label: 'Ticket settings', path: '/remediation/settings', permission: 'READ' },
  // Attack Surface
  {
    group: 'Attack Surface',
    label: 'Discovery',
    path: '/inventory/attacksurface',
    permission: 'ATTACK_SURFACE_READ',
  },
  { group: 'Attack Surface', label: 'Assets', path: INVENTORY_PATH, permission: 'ATTACK_SURFACE_READ' },
  { group: 'Attack Surface', label: 'Owners', path: '/inventory/owners', permission: 'ATTACK_SURFACE_READ' },
  {
    group: 'Attack Surface',
    label: 'Locations',
    path: '/inventory/locations',
    permission: 'ATTACK_SURFACE_READ',
  },
  // Policies
  {
    group: 'Policies',
    label: 'Automation Rules',
    path: '/policies/rules',
    permission: 'ATTACK_SURFACE_READ',
  },
  { group: 'Policies', label: 'Patching', path: '/policies/patching', permission: 'READ' },
  { group: 'Policies', label: 'Priority', path: '/policies/priority', permission: 'READ' },
  { group: 'Policies', label: 'Release', path: '/policies/release', permission: 'READ' },
  // Library
  { group: 'Library', label: 'Tags', path: '/library/tags', permission: 'ATTACK_SURFACE_READ' },
  { group: 'Library', label: 'Agent store', path: '/library/agent/store', permission: 'READ' },
  { group: 'Library', label: 'Publish an agent', path: '/library/agent/publish', permission: 'WRITE' },
  { group: 'Library', label: 'Scanners', path: '/library/scanners', permission: 'READ', tag: 'alpha' },
  { group: 'Library', label: 'Integrations', path: '/library/integrations', permission: 'READ' },
  { group: 'Library', label: 'Test credentials', path: '/library/testcredentials', permission: 'READ' },
  { group: 'Library', label: 'API keys', path: '/library/api', permission: 'ADMIN' },
  { group: 'Library', label: 'Shared access', path: '/library/sharedaccess', permission: 'READ' },
  { group: 'Library', label: 'UI automation rules', path: '/library/uiautomaitonrules', permission: 'READ' },
  { group: 'Library', label: 'Audit log', path: '/library/audits', permission: 'ADMIN' },
  { group: 'Library', label: 'Saved searches', path: '/library/filters', permission: 'SELF_READ_WRITE' },
  // Settings
  {
    group: 'Settings',
    label: 'Organisation',
    path: '/settings/organisation',
    permission: 'ATTACK_SURFACE_READ',
  },
  { group: 'Settings', label: 'Access', path: '/settings/access', permission: 'ATTACK_SURFACE_READ' },
  { group: 'Settings', label: 'Invitations', path: '/settings/invitations', permission: 'ADMIN' },
  { group: 'Settings', label: 'Profile', path: '/settings/profile', personal: true },
  { group: 'Settings', label: 'Account security', path: '/settings/accountsecurity', personal: true },
  { group: 'Settings', label: 'Browser extension', path: '/settings/extension', personal: true },
  { icon: HatGraduationRegular, label: 'Learning Center', path: '/learning', permission: 'SELF_READ_WRITE' },
  { icon: PaymentRegular, label: 'Plans', path: '/plans', permission: 'READ' },
  { icon: ServerRegular, label: 'Administration', path: '/admin', staffOnly: true },
];
