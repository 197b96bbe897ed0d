import type { Generated, Selectable } from 'kysely';
import type { AssetKind } from '@/domain/asset';
import type { AssetRecord } from '@/domain/asset-records';
import type { AppSummary } from '@/domain/observation';
import type { OwnershipType } from '@/domain/ownership';
import type { RequirementLevel } from '@/scan/cvss';
import type { Json, OptionalJson } from '../../db/json';

export interface Attribute {
  name: string;
  value: string;
}

interface AssetTable {
  id: Generated<number>;
  organisationId: number;
  kind: AssetKind;
  key: string;
  zone: string;
  /** `assetIdentity`. */
  identity: string;
  /** A node's type, or `subdomain`. */
  subtype: string | null;
  /** What searches read, folded: the name, and an international name's other form or an app's label. */
  name: string;
  alias: string | null;
  /** False while only scans of a side branch know it. */
  listed: Generated<boolean>;
  ownerId: number | null;
  locationId: number | null;
  confidentialityRequirement: RequirementLevel | null;
  integrityRequirement: RequirementLevel | null;
  availabilityRequirement: RequirementLevel | null;
  customColor: string | null;
  note: string | null;
  attributes: OptionalJson<Attribute[]>;
  /** The latest history instance, with its time and whether the asset answered. Null until it is scanned. */
  historyId: number | null;
  observedTime: Date | null;
  live: boolean | null;
  createdTime: Generated<Date>;
  modifiedTime: Generated<Date>;
}

export type AppLabel = Pick<AppSummary, 'label' | 'icon' | 'version'>;

interface HistoryTable {
  id: Generated<number>;
  organisationId: number;
  assetId: number;
  scanId: number;
  live: boolean;
  isFirst: boolean;
  observedTime: Date;
  app: OptionalJson<AppLabel>;
  /** All that was known after the scan, and what it found removed. */
  records: Json<AssetRecord[]>;
}

/** What discovery looked up since a scan last looked for the same. It is no part of the history of scans. */
export type LookedUp = Partial<Record<'dns' | 'whois' | 'geolocation', AssetRecord[]>>;

/** The searchable, folded form of a current record. `terms.ts` says what each source keeps where. */
interface TermTable {
  organisationId: number;
  assetId: number;
  source: string;
  name: string | null;
  value: string | null;
  detail: string | null;
  number: number | null;
  time: Date | null;
}

interface TreeTable {
  id: Generated<number>;
  organisationId: number;
  parentId: number | null;
  name: string;
  foldedName: string;
  createdTime: Generated<Date>;
  modifiedTime: Generated<Date>;
}

interface OwnerTable extends TreeTable {
  ownershipType: OwnershipType;
  contactEmail: string | null;
  contactUserId: number | null;
}

interface LocationTable extends TreeTable {
  address: Generated<string>;
  latitude: number | null;
  longitude: number | null;
}

interface TagTable {
  id: Generated<number>;
  organisationId: number;
  name: string;
  value: string;
  foldedName: string;
  foldedValue: string;
  description: Generated<string>;
  icon: string | null;
  color: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    asset: AssetTable;
    assetHistory: HistoryTable;
    assetLookup: { organisationId: number; assetId: number; records: Json<LookedUp> };
    assetTerm: TermTable;
    assetTag: { organisationId: number; assetId: number; tagId: number };
    owner: OwnerTable;
    location: LocationTable;
    tag: TagTable;
  }
}

export type Asset = Selectable<AssetTable>;
export type History = Selectable<HistoryTable>;
export type Owner = Selectable<OwnerTable>;
export type Location = Selectable<LocationTable>;
export type Tag = Selectable<TagTable>;
