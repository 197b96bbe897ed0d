import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Callers } from '../../area';
import { audit } from '../../audit';
import { asAttachment } from '../../http/download';
import { requireAppKept } from '../scans/retention/pruned';
import { getScan } from '../scans/scan-service';
import { askApp } from './explorer-service';

const SCAN = '/apis/scan/:scanId(^\\d{1,9}$)/ide';

/** The explorer's process writes the file. It has no name by the time it is sent, so nothing is left behind. */
async function sendWritten(
  reply: FastifyReply,
  name: string,
  write: (target: string) => Promise<void>,
): Promise<FastifyReply> {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-'));
  const target = path.join(folder, 'download');
  const file = await write(target)
    .then(() => open(target))
    .finally(() => rm(folder, { recursive: true, force: true }));
  return asAttachment(reply, name)
    .header('content-length', (await file.stat()).size)
    .send(file.createReadStream());
}

function zipName(scanId: number, paths: string[]): string {
  const words = paths.length === 1 && paths[0]?.match(/[\p{L}\p{M}\p{N}_]{1,30}/gu)?.slice(-6);
  return `${['scan', scanId, ...(words || ['files'])].join('-')}.zip`;
}

export function downloadRoutes(app: FastifyInstance, { member }: Callers): void {
  app.get<{ Params: { scanId: string; fileId: string } }>(
    `${SCAN}/:fileId(^\\d{1,9}$)/download`,
    async (request, reply) => {
      const context = await member(request);
      const scan = await getScan(context, Number(request.params.scanId));
      const file = await askApp(context, scan, 'file', Number(request.params.fileId));
      await audit(context, 'file.download', { scanId: scan.id, path: file.path });
      return sendWritten(reply, path.posix.basename(file.path), (target) =>
        askApp(context, scan, 'saveFile', { path: file.path, target }),
      );
    },
  );

  app.get<{ Params: { scanId: string }; Querystring: { path?: string | string[] } }>(
    `${SCAN}/download`,
    async (request, reply) => {
      const context = await member(request);
      const scan = await getScan(context, Number(request.params.scanId));
      requireAppKept(scan);
      const paths = [request.query.path ?? []].flat();
      await audit(context, 'file.download-zip', { scanId: scan.id, paths });
      return sendWritten(reply, zipName(scan.id, paths), (target) =>
        askApp(context, scan, 'saveZip', { paths, target }),
      );
    },
  );
}
