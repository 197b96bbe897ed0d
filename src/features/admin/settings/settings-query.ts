import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const SettingsQuery = graphql(`
  query ServerSettings {
    serverSettings {
      isOffline
      allowedRanges
      mailSender
      services {
        name
        label
        description
        isStore
        isFeed
        isOn
      }
      mailServer {
        host
        port
        security
        user
        hasPassword
      }
      model {
        provider
        name
        url
        hasKey
      }
      locks {
        allowedRanges
        services
        mailServer
        mailSender
        model
        modelKey
      }
    }
  }
`);

export interface SettingsProps {
  settings: ResultOf<typeof SettingsQuery>['serverSettings'];
}

export type DialogProps = SettingsProps & { onClose: () => void };
