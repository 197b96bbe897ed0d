import type { ResultOf, VariablesOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const AssetLinkFields = graphql(`
  fragment AssetLinkFields on NGAssetType {
    id
    kind
    key
    nodeType
    displayName
    applicationName
  }
`);

export const AssetRowFields = graphql(
  `
    fragment AssetRowFields on NGAssetType {
      ...AssetLinkFields
      zone
      version
      live
      riskRating
      customColor
      note
      confidentialityRequirement
      integrityRequirement
      availabilityRequirement
      createdTime
      modifiedTime
      lastSeenTime
      owner {
        id
        name
        ownershipType
        parent {
          name
          parent {
            name
          }
        }
      }
      location {
        id
        name
      }
      tags {
        name
        value
        description
        color
        icon
      }
      geolocations {
        city
        country
        latitude
        longitude
      }
    }
  `,
  [AssetLinkFields],
);

export type LinkedAsset = ResultOf<typeof AssetLinkFields>;
export type AssetRow = ResultOf<typeof AssetRowFields>;

export const UPDATE_FAILED = 'An error occurred while updating the asset.';

export const UpdateAssets = graphql(`
  mutation UpdateAssets(
    $assetIds: [Int!]
    $filter: AssetFilter
    $ownerId: Int
    $assetLocationId: Int
    $customColor: String
    $note: String
    $confidentialityRequirement: RequirementLevel
    $integrityRequirement: RequirementLevel
    $availabilityRequirement: RequirementLevel
    $tags: [TagInput!]
    $addTags: [TagInput!]
    $removeTags: [TagInput!]
  ) {
    updateNgAssets(
      assetIds: $assetIds
      filter: $filter
      ownerId: $ownerId
      assetLocationId: $assetLocationId
      customColor: $customColor
      note: $note
      confidentialityRequirement: $confidentialityRequirement
      integrityRequirement: $integrityRequirement
      availabilityRequirement: $availabilityRequirement
      tags: $tags
      addTags: $addTags
      removeTags: $removeTags
    ) {
      job {
        id
      }
    }
  }
`);

/** Some assets by id, or all that match. */
export type Chosen = Pick<VariablesOf<typeof UpdateAssets>, 'assetIds' | 'filter'>;
/** Undefined leaves a field as it is, and null clears it. */
export type AssetEdit = Omit<VariablesOf<typeof UpdateAssets>, keyof Chosen>;
