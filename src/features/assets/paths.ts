import { ASSETS_PATH } from '@/domain/asset';
import type { Filter } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';

export const IMPORT_PATH = `${ASSETS_PATH}/import`;
export const ASSETS_CRUMB = { label: 'Assets', to: ASSETS_PATH };

export function assetsWhere(...pairs: Filter[]): string {
  return pathWithQuery(ASSETS_PATH, pairs);
}
