import { recordsAfter } from '@/domain/asset-records';
import { fold } from '@/domain/fold';
import type { Observation } from '@/domain/observation';
import type { Context } from '../../context';
import { emit } from '../../queue/jobs';
import { assetsChanged } from './events';
import * as store from './history-store';
import { supersedeLookups, withLookups } from './lookup-service';
import { termsOf } from './terms';

export interface Sight {
  assetId: number;
  scanId: number;
  observation: Observation;
  observedTime: Date;
}

/** Adds one scan's history instances, and updates each asset unless it has been seen since. Safe to repeat. */
export async function recordObservations(context: Context, sights: Sight[]): Promise<void> {
  const [scan] = sights;
  if (!scan) return;
  const observations = new Map(sights.map(({ assetId, observation }) => [assetId, observation]));
  const baselines = await store.baselines(context, [...observations.keys()], scan);
  const steps = baselines.flatMap((before) => {
    const observation = observations.get(before.assetId);
    if (!observation) return [];
    const { live, app } = observation;
    const instance: store.Instance = {
      assetId: before.assetId,
      live,
      isFirst: before.records === null,
      isLatest: before.isLatest,
      alias: app?.label && fold(app.label),
      app: app ? { label: app.label, version: app.version, icon: app.icon ?? before.app?.icon } : before.app,
      records: recordsAfter(before.records ?? [], observation, scan.observedTime),
    };
    return [{ asset: before, instance }];
  });
  await store.insertInstances(
    context,
    scan,
    steps.map(({ instance }) => instance),
  );

  const latest = steps.filter(({ instance }) => instance.isLatest);
  if (latest.length === 0) return;
  const assetIds = latest.map(({ asset }) => asset.assetId);
  const lookups = await supersedeLookups(context, assetIds, observations);
  const terms = latest.flatMap(({ asset, instance: { assetId, records } }) =>
    termsOf(asset, withLookups(records, lookups.get(assetId))).map((term) => ({ ...term, assetId })),
  );
  await store.replaceTerms(context, assetIds, terms);
  await emit(context, assetsChanged, { assetIds, fields: ['records'] });
}
