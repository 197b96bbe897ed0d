import { graphql } from '@/api/graphql';

export const AppMutation = graphql(`
  mutation CliAppScan(
    $title: String
    $scanProfile: String
    $scanSource: ScanSourceInputType
    $zone: String
    $scannerId: Int
    $agentKeys: [String!]
    $assetType: String!
    $application: Upload!
    $appId: String
    $mapping: Upload
    $sboms: [Upload!]
    $appHosts: [String!]
    $credential: [Int]
    $uiRule: [UIAutomationRuleInstanceInputType]
  ) {
    created: createMobileScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: $scanSource
      zone: $zone
      scannerId: $scannerId
      agentKeys: $agentKeys
      assetType: $assetType
      application: $application
      appId: $appId
      mapping: $mapping
      sboms: $sboms
      appHosts: $appHosts
      credentialIds: $credential
      uiAutomationRuleInstances: $uiRule
    ) {
      scan {
        id
      }
    }
  }
`);

export const WebMutation = graphql(`
  mutation CliWebScan(
    $title: String
    $scanProfile: String
    $scanSource: ScanSourceInputType
    $zone: String
    $scannerId: Int
    $agentKeys: [String!]
    $excludeHosts: [String!]
    $qps: Int
    $urls: [String]!
    $apiSchema: Upload
    $proxy: String
    $includeUrl: [String]
    $excludeUrl: [String]
    $maxPages: Int
    $credential: [Int]
    $uiRule: [UIAutomationRuleInstanceInputType]
  ) {
    created: createWebScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: $scanSource
      zone: $zone
      scannerId: $scannerId
      agentKeys: $agentKeys
      excludeHosts: $excludeHosts
      qps: $qps
      urls: $urls
      apiSchema: $apiSchema
      proxy: $proxy
      scopeUrlsRegexes: $includeUrl
      filteredUrlRegexes: $excludeUrl
      maxPages: $maxPages
      credentialIds: $credential
      uiAutomationRuleInstances: $uiRule
    ) {
      scan {
        id
      }
    }
  }
`);

export const NetworkMutation = graphql(`
  mutation CliNetworkScan(
    $title: String
    $scanProfile: String
    $scanSource: ScanSourceInputType
    $zone: String
    $scannerId: Int
    $agentKeys: [String!]
    $excludeHosts: [String!]
    $qps: Int
    $networks: [String]!
    $ports: String
  ) {
    created: createNetworkScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: $scanSource
      zone: $zone
      scannerId: $scannerId
      agentKeys: $agentKeys
      excludeHosts: $excludeHosts
      qps: $qps
      networks: $networks
      ports: $ports
    ) {
      scan {
        id
      }
    }
  }
`);
