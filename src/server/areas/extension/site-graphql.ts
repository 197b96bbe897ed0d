import { builder } from '../../graphql/builder';
import { pagingArgs } from '../../graphql/common';
import { callersOf } from '../assets/graph/relatives';
import { AssetType } from '../assets/graphql-types';
import { PotentialNodeType } from '../discovery/graphql-types';
import { nodeByIdentity } from '../discovery/service';
import { ScanType } from '../scans/graphql-types';
import { TicketPage } from '../tickets/graphql';
import { lastScanOf, lookUpSite, openTicketsOf, type Site } from './site-service';

const SiteType = builder.objectRef<Site>('Site').implement({
  description: 'What is known about one host.',
  fields: (t) => ({
    host: t.exposeString('host', { description: 'Canonical: Punycode, or the shortest form of an address.' }),
    unicodeHost: t.exposeString('unicodeHost'),
    asset: t.expose('asset', { type: AssetType, nullable: true }),
    parentDomain: t.expose('parentDomain', {
      type: AssetType,
      nullable: true,
      description: 'The nearest domain above the host that is in the inventory.',
    }),
    candidate: t.field({
      type: PotentialNodeType,
      nullable: true,
      description: 'Set if discovery found the host, and it is not in the inventory.',
      resolve: (site, _args, context) => (site.asset ? null : nodeByIdentity(context, site.identity)),
    }),
    callers: t.field({
      type: [AssetType],
      description: 'The apps that call the host, whether or not it is in the inventory.',
      resolve: (site, _args, context) => callersOf(context, site),
    }),
    lastScan: t.field({
      type: ScanType,
      nullable: true,
      resolve: (site, _args, context) => lastScanOf(context, site),
    }),
    openTickets: t.field({
      type: TicketPage,
      nullable: true,
      description: 'Most urgent first. Null without an asset, and for a role that sees no tickets.',
      args: pagingArgs,
      resolve: (site, paging, context) => openTicketsOf(context, site, paging),
    }),
  }),
});

builder.queryField('site', (t) =>
  t.field({
    type: SiteType,
    args: { host: t.arg.string({ required: true, description: 'A name or an address, without a port.' }) },
    resolve: (_root, { host }, context) => lookUpSite(context, host),
  }),
);
