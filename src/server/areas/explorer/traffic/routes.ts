import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { writeHar } from '@/explore/traffic/har';
import { openApiOf } from '@/explore/traffic/openapi';
import { version } from '../../../../../package.json';
import type { Callers } from '../../../area';
import { audit } from '../../../audit';
import { asAttachment, sendFile } from '../../../http/download';
import { recordsOf } from '../../scans/retention/pruned';
import { getScan } from '../../scans/scan-service';
import './capture-graphql';
import { packetFileOf } from '../../scans/traffic/capture-service';
import './endpoint-graphql';
import { parseFilter } from '../../scans/traffic/http-filter';
import './http-graphql';
import { endpointsOf, exchangesOf, select } from '../../scans/traffic/http-service';

interface OfScan {
  Params: { scanId: string };
  Querystring: { filter?: unknown };
}

const SCAN = '/apis/scan/:scanId(^\\d{1,9}$)';

export function trafficRoutes(app: FastifyInstance, { member }: Callers): void {
  app.get<OfScan>(`${SCAN}/traffic/har`, async (request, reply) => {
    const context = await member(request);
    const id = recordsOf(await getScan(context, Number(request.params.scanId)));
    const selection = await select(context, id, parseFilter(request.query.filter));
    await audit(context, 'traffic.export', { scanId: id, format: 'har' });
    const har = Readable.from(writeHar(exchangesOf(context, selection), version), { objectMode: false });
    return asAttachment(reply, `scan-${id}.har`).send(har);
  });

  app.get<OfScan>(`${SCAN}/traffic/openapi`, async (request, reply) => {
    const context = await member(request);
    const scan = await getScan(context, Number(request.params.scanId));
    const id = recordsOf(scan);
    const document = openApiOf(scan.target.slice(0, 200), await endpointsOf(context, id));
    await audit(context, 'traffic.export', { scanId: id, format: 'openapi' });
    return asAttachment(reply, `scan-${id}.openapi.json`).send(
      Buffer.from(JSON.stringify(document, null, 2)),
    );
  });

  app.get<OfScan>(`${SCAN}/traffic/pcap`, async (request, reply) => {
    const context = await member(request);
    return sendFile(context, reply, await packetFileOf(context, Number(request.params.scanId)));
  });
}
