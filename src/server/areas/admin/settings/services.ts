import { FEED_FORMATS } from '@/domain/advisory-feed';
import { ALL_STORES_SOURCE, APP_STORES, STORE_FACTS } from '@/domain/app-store';
import { OUTSIDE_SOURCES } from '@/domain/discovery';
import { FEED_SOURCES } from '@/domain/feed-source';
import { SOURCE_WORDS } from '@/domain/potential-node';
import type { ServerConfig } from '../../../config';

export interface OutsideService {
  /** As `--source` takes it. */
  name: string;
  label: string;
  description: string;
  isStore: boolean;
  isFeed?: true;
}

export const OUTSIDE_SERVICES: OutsideService[] = [
  ...APP_STORES.map((store) => {
    const { source, label, inWords } = STORE_FACTS[store];
    return { name: source, label, description: `Looks up apps in ${inWords}.`, isStore: true };
  }),
  ...OUTSIDE_SOURCES.map((name) => {
    const { label, about } = SOURCE_WORDS[name];
    return { name, label, description: about, isStore: false };
  }),
  ...FEED_FORMATS.map((name): OutsideService => {
    const { label, description } = FEED_SOURCES[name];
    return { name, label, description, isStore: false, isFeed: true };
  }),
];

export function isOn({ offline, source = [] }: ServerConfig, { name, isStore }: OutsideService): boolean {
  return !offline && (source.includes(name) || (isStore && source.includes(ALL_STORES_SOURCE)));
}
