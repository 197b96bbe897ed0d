import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { PLANS_PATH } from '@/domain/plan';

export const PLANS_CRUMB = { label: 'Plans', to: PLANS_PATH };
export const SELECT_PATH = `${PLANS_PATH}/select`;

export const CardFields = graphql(`
  fragment CardFields on PricingCard {
    assetType
    productPlan
    paymentProductId
    name
    weight
    description
    pricing
    monthlyPricing
    pricingUnit
    features
    scanProfiles
    onSale
    action
  }
`);

const PricingQuery = graphql(
  `
    query Pricing {
      pricing {
        enabled
        currency
        paymentProviders
        cards {
          ...CardFields
        }
        testimonials {
          id
          text
          author
          affiliation
        }
      }
    }
  `,
  [CardFields],
);

export type Card = ResultOf<typeof CardFields>;
export type Pricing = ResultOf<typeof PricingQuery>['pricing'];

export function usePricing(): UseQueryResult<{ pricing: Pricing }> {
  return useGraphql(PricingQuery, {}, { guest: true, failure: 'Failed to fetch products' });
}
