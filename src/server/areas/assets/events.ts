import type { EventType } from '../../queue/definition';

export type ChangedField =
  | 'created'
  | 'owner'
  | 'location'
  | 'requirements'
  | 'tags'
  | 'details'
  /** A scan saw it. */
  | 'records';

/** Each asset really changed, in at least one of the fields. An event holds at most 1,000. */
export const assetsChanged: EventType<{ assetIds: number[]; fields: ChangedField[] }> = {
  name: 'assets.changed',
};

export const assetsDeleted: EventType<{ assetIds: number[] }> = { name: 'assets.deleted' };
