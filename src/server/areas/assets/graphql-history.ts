// `ngAssets` can say, for all of its assets at once, which of their history instances to give.
import { pageOf, type Page, type Paging } from '../../db/paging';
import { builder } from '../../graphql/builder';
import type { Asset } from './tables';

export const historyArgs = builder.args((t) => ({
  includeHistoryInstances: t.boolean({ description: 'False leaves `historyInstances` empty.' }),
  lastHistoryInstance: t.boolean({ description: 'True gives only the latest of `historyInstances`.' }),
  historyInstancePage: t.int({ description: 'The default `page` of `historyInstances`.' }),
  historyInstanceNumberElements: t.int({
    description: 'The default `numberElements` of `historyInstances`.',
  }),
}));

interface HistoryChoice {
  includeHistoryInstances?: boolean | null;
  lastHistoryInstance?: boolean | null;
  historyInstancePage?: number | null;
  historyInstanceNumberElements?: number | null;
}

const choices = new WeakMap<Asset, HistoryChoice>();

export function withHistoryChoice(page: Page<Asset>, choice: HistoryChoice): Page<Asset> {
  for (const asset of page.rows) choices.set(asset, choice);
  return page;
}

export function historyPageOf<Row>(asset: Asset, instances: Row[], paging: Paging): Page<Row> {
  const choice = choices.get(asset) ?? {};
  if (choice.includeHistoryInstances === false) return pageOf([], {});
  if (choice.lastHistoryInstance) return pageOf(instances, { numberElements: 1 });
  return pageOf(instances, {
    page: paging.page ?? choice.historyInstancePage,
    numberElements: paging.numberElements ?? choice.historyInstanceNumberElements,
  });
}
