import { Refusal } from '@/domain/errors';
import { builder } from '../../graphql/builder';
import {
  MessageType,
  pageType,
  pagingArgs,
  payloadType,
  RiskRatingType,
  SortType,
} from '../../graphql/common';
import { agentArgs } from './agents-graphql';
import { uiRuleArgs } from '../ui-rules/graphql-shared';
import { createMobileScan, createNetworkScan, createWebScan, rescan } from './create-service';
import { deleteScan, stopScan } from './end-service';
import { ScanType } from './graphql-types';
import { getScan, listScans } from './scan-service';
import { SCAN_ORDERS } from './scan-store';

const ScanPage = pageType('ScanPage', 'scans', ScanType);
export const ScanResult = payloadType('ScanResult', 'scan', ScanType);
const ScanOrderType = builder.enumType('ScanOrder', { values: SCAN_ORDERS });

export const ScanSourceInput = builder.inputType('ScanSourceInputType', {
  fields: (t) => ({
    branch: t.string({
      description: 'A scan of any branch but main or master changes no ticket and no history.',
    }),
    mainBranch: t.string({ description: 'The name of the main branch, in place of main and master.' }),
    source: t.string({ description: 'The CI system.' }),
    repository: t.string({ description: 'A name or a URL. A login in a URL is not kept.' }),
    commit: t.string(),
    prNumber: t.string({ description: 'A scan of a pull request is never of the main line.' }),
  }),
});

const requestArgs = builder.args((t) => ({
  zone: t.string({
    description: 'A network zone, whose remote scanners run it. The hosts that it finds belong to that zone.',
  }),
  scannerId: t.int({
    description: 'A remote scanner. While it is offline, another of its zone takes its place.',
  }),
  title: t.string({ description: "Defaults to the file's name, or the first host." }),
  scanProfile: t.string({ description: 'Defaults to Fast Scan.' }),
  scanSource: t.field({ type: ScanSourceInput }),
}));

export const buildFileArgs = builder.args((t) => ({
  mapping: t.field({ type: 'Upload', description: "R8's or ProGuard's mapping.txt. The build keeps it." }),
  sboms: t.field({ type: ['Upload'], description: 'The build keeps them, in place of any that it has.' }),
}));

const remoteArgs = builder.args((t) => ({
  excludeHosts: t.stringList({
    description: 'Names, `*.name`, addresses and ranges that get no connection.',
  }),
  qps: t.int({ description: 'Requests or connections per second. 0 lifts the cap.' }),
}));

/** Existing clients declare the items of these lists as nullable. */
const LOOSE = { required: { list: false, items: false } } as const;

builder.queryFields((t) => ({
  scan: t.field({
    type: ScanType,
    args: { scanId: t.arg.int() },
    resolve(_root, { scanId }, context) {
      // Existing clients declare the variable as nullable, so the argument must be too.
      if (scanId == null) throw new Refusal('scanId is required.');
      return getScan(context, scanId);
    },
  }),
  scans: t.field({
    type: ScanPage,
    args: {
      ...pagingArgs,
      progresses: t.arg.stringList(),
      riskRatings: t.arg({ type: [RiskRatingType] }),
      assetTypes: t.arg.stringList(),
      scanProfiles: t.arg.stringList(),
      targets: t.arg.stringList({ description: 'The target contains any of these.' }),
      searches: t.arg.stringList({ description: 'The title or target contains each of these.' }),
      excludeSearches: t.arg.stringList(),
      repositories: t.arg.stringList({ description: 'The repository contains any of these.' }),
      branches: t.arg.stringList({ description: 'Whole names.' }),
      commits: t.arg.stringList({ description: 'The commit starts with any of these.' }),
      prNumbers: t.arg.stringList(),
      assetId: t.arg.int(),
      createdAfter: t.arg({ type: 'DateTime' }),
      createdBefore: t.arg({ type: 'DateTime' }),
      orderBy: t.arg({ type: ScanOrderType }),
      sort: t.arg({ type: SortType }),
    },
    resolve: (_root, filter, context) => listScans(context, filter),
  }),
}));

builder.mutationFields((t) => {
  const args = { scanId: t.arg.int({ required: true }) };
  return {
    createMobileScan: t.field({
      type: ScanResult,
      args: {
        ...requestArgs,
        ...agentArgs,
        appId: t.arg.string({
          description: 'A package name or bundle id. A build of another app fails the scan.',
        }),
        assetType: t.arg.string({ required: true, description: 'android or ios.' }),
        application: t.arg({ type: 'Upload', required: true }),
        ...buildFileArgs,
        appHosts: t.arg.stringList({
          description:
            "The only hosts that the app may reach from a device. Naming one is the caller's statement of authority over it.",
        }),
        credentialIds: t.arg.intList({
          ...LOOSE,
          description: 'Only a Full Scan on an Android device uses them.',
        }),
        ...uiRuleArgs,
      },
      resolve: (_root, request, context) => createMobileScan(context, request),
    }),
    createWebScan: t.field({
      type: ScanResult,
      description: "Calling this is the caller's statement of authority over the URLs.",
      args: {
        ...requestArgs,
        ...agentArgs,
        ...remoteArgs,
        urls: t.arg.stringList({ required: { list: true, items: false } }),
        apiSchema: t.arg({
          type: 'Upload',
          description: 'An OpenAPI description, a GraphQL schema or a HAR file.',
        }),
        proxy: t.arg.string({ description: 'Such as http://user:password@proxy.example.com:3128.' }),
        filteredUrlRegexes: t.arg.stringList({ ...LOOSE, description: 'URLs that are never requested.' }),
        scopeUrlsRegexes: t.arg.stringList({
          ...LOOSE,
          description: 'When given, only the start URLs and those that match are requested.',
        }),
        maxPages: t.arg.int(),
        credentialIds: t.arg.intList(LOOSE),
        ...uiRuleArgs,
      },
      resolve: (_root, request, context) =>
        createWebScan(context, { ...request, urls: request.urls.map((url) => url ?? '') }),
    }),
    createNetworkScan: t.field({
      type: ScanResult,
      description: "Calling this is the caller's statement of authority over the hosts and ranges.",
      args: {
        ...requestArgs,
        ...agentArgs,
        ...remoteArgs,
        networks: t.arg.stringList({
          required: { list: true, items: false },
          description: 'Names, addresses and CIDR ranges.',
        }),
        ports: t.arg.string({ description: "A list such as 22,80-90, in place of the profile's ports." }),
      },
      resolve: (_root, request, context) =>
        createNetworkScan(context, { ...request, networks: request.networks.map((one) => one ?? '') }),
    }),
    rescan: t.field({
      type: ScanResult,
      args: {
        ...args,
        ...buildFileArgs,
        removeMapping: t.arg.boolean(),
        scanProfile: t.arg.string({ description: "For an app, in place of the scan's own." }),
      },
      resolve: (_root, { scanId, ...changes }, context) => rescan(context, scanId, changes),
    }),
    stopScan: t.field({
      type: ScanResult,
      args,
      resolve: (_root, { scanId }, context) => stopScan(context, scanId),
    }),
    deleteScan: t.field({
      type: MessageType,
      args,
      async resolve(_root, { scanId }, context) {
        await deleteScan(context, scanId);
        return { message: 'The scan was deleted.' };
      },
    }),
  };
});
