import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const SettingsQuery = graphql(`
  query OrganisationSettings {
    me {
      organisation {
        id
        name
        prefix
        website
        logoUrl
        parentOrganisation {
          id
          name
        }
        settings {
          sessionTimeout
          isOtpRequired
          appRetentionDays
          recordRetentionDays
        }
      }
      organisations {
        id
        name
        parentOrganisation {
          id
        }
      }
    }
  }
`);

export type Organisation = NonNullable<ResultOf<typeof SettingsQuery>['me']['organisation']>;

export const UpdateOrganisation = graphql(`
  mutation UpdateOrganisation(
    $name: String
    $prefix: String
    $website: String
    $logo: Upload
    $sessionTimeout: Int
    $isOtpRequired: Boolean
    $appRetentionDays: Int
    $recordRetentionDays: Int
  ) {
    updateOrganisation(
      name: $name
      prefix: $prefix
      website: $website
      logo: $logo
      sessionTimeout: $sessionTimeout
      isOtpRequired: $isOtpRequired
      appRetentionDays: $appRetentionDays
      recordRetentionDays: $recordRetentionDays
    ) {
      organisation {
        id
      }
    }
  }
`);
