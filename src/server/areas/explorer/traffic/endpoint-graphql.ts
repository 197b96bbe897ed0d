import type { ApiEndpoint } from '@/explore/traffic/endpoints';
import { TECHNOLOGIES } from '@/explore/traffic/technology';
import { pageOf } from '../../../db/paging';
import { builder } from '../../../graphql/builder';
import { pageType, pagingArgs, SortType } from '../../../graphql/common';
import { requireFewWords } from '../../../text-input';
import { recordsOf } from '../../scans/retention/pruned';
import { IdeType } from '../graphql-types';
import { endpointsOf } from '../../scans/traffic/http-service';

const ORDERS = ['host', 'path', 'method', 'technology', 'functionName', 'count'] as const;

const OrderType = builder.enumType('ApiEndpointOrder', { values: ORDERS });
const TechnologyType = builder.enumType('ApiTechnology', { values: TECHNOLOGIES });

const asText = (schema?: object): string | undefined => schema && JSON.stringify(schema, null, 2);

const EndpointType = builder.objectRef<ApiEndpoint>('ApiEndpoint').implement({
  description: 'Inferred from the recorded exchanges.',
  fields: (t) => ({
    id: t.exposeString('id'),
    technology: t.expose('technology', { type: TechnologyType }),
    method: t.exposeString('method'),
    scheme: t.exposeString('scheme'),
    host: t.exposeString('host'),
    port: t.exposeInt('port'),
    path: t.exposeString('path', { description: 'With {id} for each part that names a record.' }),
    functionName: t.exposeString('functionName', {
      nullable: true,
      description: 'The GraphQL operation, or the method of JSON-RPC, gRPC or SOAP.',
    }),
    count: t.exposeInt('count', { description: 'Of its exchanges.' }),
    statuses: t.intList({ resolve: ({ responses }) => responses.map(({ status }) => status) }),
    querySchema: t.string({
      nullable: true,
      description: 'A JSON Schema of its query parameters.',
      resolve: ({ query }) => asText(query),
    }),
    requestSchema: t.string({
      nullable: true,
      description: 'A JSON Schema of its body.',
      resolve: ({ request }) => asText(request.find(({ schema }) => schema)?.schema),
    }),
    responseSchema: t.string({
      nullable: true,
      description: 'A JSON Schema of its answers with the lowest status that has one.',
      resolve: ({ responses }) =>
        asText(responses.flatMap(({ bodies }) => bodies).find(({ schema }) => schema)?.schema),
    }),
    exampleScanId: t.int({ resolve: ({ example }) => example.scanId }),
    exampleNumber: t.int({ description: 'For Ide.httpExchange.', resolve: ({ example }) => example.number }),
  }),
});

const EndpointPage = pageType('ApiEndpointPage', 'apiEndpoints', EndpointType);

function compare(a: ApiEndpoint, b: ApiEndpoint, order: (typeof ORDERS)[number]): number {
  const [first, second] = [a[order] ?? '', b[order] ?? ''];
  return first < second ? -1 : Number(first > second);
}

builder.objectField(IdeType, 'apiEndpoints', (t) =>
  t.field({
    type: EndpointPage,
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({ description: 'Each is part of the method, URL, technology or function.' }),
      orderBy: t.arg({ type: OrderType }),
      sort: t.arg({ type: SortType }),
    },
    async resolve(scan, { searches, orderBy, sort, ...paging }, context) {
      requireFewWords(searches);
      const words = (searches ?? []).map((word) => word.trim().toLowerCase());
      const matching = (await endpointsOf(context, recordsOf(scan)))
        .filter((endpoint) =>
          words.every((word) => `${endpoint.id} ${endpoint.technology}`.toLowerCase().includes(word)),
        )
        .sort(
          (a, b) =>
            compare(a, b, orderBy ?? 'host') * (sort === 'DESC' ? -1 : 1) ||
            compare(a, b, 'host') ||
            compare(a, b, 'path') ||
            compare(a, b, 'method'),
        );
      return pageOf(matching, paging);
    },
  }),
);
