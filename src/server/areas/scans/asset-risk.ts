import { sql } from 'kysely';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { can } from '../../access';
import type { Context } from '../../context';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { RiskRatingType } from '../../graphql/common';
import { AssetType } from '../assets/graphql-types';

async function worstOfAssets(
  { db, access }: Context,
  assetIds: number[],
): Promise<{ assetId: number; risk: RiskRating }[]> {
  if (!can(access, 'READ')) return [];
  const { rows } = await sql<{ assetId: number; risk: RiskRating }>`
    select distinct on (asset_id) asset_id, coalesce(custom_risk, risk) as risk from finding
    where organisation_id = ${access.organisationId} and asset_id = any(${assetIds})
      and present and dismissal is null and branch = ''
    order by asset_id, array_position(${RISK_RATINGS}::text[], coalesce(custom_risk, risk))`.execute(db);
  return rows;
}

const loadWorst = batchOne(worstOfAssets, (worst) => worst.assetId);

builder.interfaceField(AssetType, 'riskRating', (t) =>
  t.field({
    type: RiskRatingType,
    nullable: true,
    description: 'Of its worst open finding. Null without one, or for a role that may not read findings.',
    resolve: async ({ id }, _, context) => (await loadWorst(context, id))?.risk,
  }),
);
