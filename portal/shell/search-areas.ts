import { ALERT_SEARCH } from '@/features/admin/alerts/alert-search';
import { API_KEY_SEARCH } from '@/features/api-keys/api-key-search';
import { ASSET_SEARCH } from '@/features/assets/search/asset-search';
import { ATTACK_SURFACE_SEARCH } from '@/features/assets/search/attack-surface-search';
import { LOCATION_SEARCH, OWNER_SEARCH, TAG_SEARCH } from '@/features/assets/search/library-searches';
import { AUDIT_SEARCH } from '@/features/audit/audit-search';
import { CREDENTIAL_SEARCH } from '@/features/credentials/credentials';
import { SCAN_SEARCH } from '@/features/scans/scan-search';
import { THREAT_SEARCH } from '@/features/threats/threat-search';
import { REGISTER_SEARCH } from '@/features/tickets/decisions/register-search';
import { TICKET_SEARCH } from '@/features/tickets/ticket-search';
import type { SearchArea } from '@/ui/search-area';

/** On a page that belongs to no area, the search box serves the first that the user may see. */
export const SEARCH_AREAS: readonly SearchArea[] = [
  SCAN_SEARCH,
  TICKET_SEARCH,
  REGISTER_SEARCH,
  THREAT_SEARCH,
  ASSET_SEARCH,
  ATTACK_SURFACE_SEARCH,
  OWNER_SEARCH,
  LOCATION_SEARCH,
  TAG_SEARCH,
  AUDIT_SEARCH,
  CREDENTIAL_SEARCH,
  ALERT_SEARCH,
  API_KEY_SEARCH,
];
