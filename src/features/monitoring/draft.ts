import type { Monitor } from './monitors';
import { type ScheduleDraft, scheduleDraftOf } from './schedule-draft';

export interface Draft {
  name: string;
  bySearch: boolean;
  assetIds: number[];
  savedSearchId?: number;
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
    schedule: scheduleDraftOf(monitor?.schedule),
    recipientIds: monitor?.recipientIds ?? [],
    email: monitor?.email ?? true,
  };
}
