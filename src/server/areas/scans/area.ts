import path from 'node:path';
import { CLIENT_PATH } from '@/domain/client';
import type { Area } from '../../area';
import { asAttachment } from '../../http/download';
import { builtFolder } from '../../http/portal';
import { applyScan } from './apply-job';
import './asset-risk';
import './build-graphql';
import './compare-graphql';
import './exchange-graphql';
import { expireExceptions } from './finding-service';
import './gate-graphql';
import { writeGateReport } from './gate-service';
import './graphql';
import './import-graphql';
import { importReport } from './import-job';
import './masvs-graphql';
import { writeReport } from './report-service';
import './retention/graphql';
import { pruneDaily, pruneJob } from './retention/job';
import { runScan } from './run-job';
import './safety-graphql';
import './scope-graphql';
import './sight-graphql';
import { landCapture } from './traffic/capture-job';

export const scans: Area = {
  jobs: [runScan, importReport, landCapture, applyScan, pruneJob],
  schedules: [expireExceptions, pruneDaily],
  routes(app, { member }) {
    app.get<{ Params: { scanId: string; format: string }; Querystring: { baseline?: unknown } }>(
      '/apis/scan/:scanId(^\\d{1,9}$)/report/:format',
      async (request, reply) => {
        const { scanId, format } = request.params;
        const { baseline } = request.query;
        const context = await member(request);
        const { name, content } = await (baseline === undefined
          ? writeReport(context, Number(scanId), format)
          : writeGateReport(context, Number(scanId), format, baseline));
        return asAttachment(reply, name).send(content);
      },
    );
    // The client holds no address and no secret.
    app.get(CLIENT_PATH, (_request, reply) =>
      reply.sendFile(path.basename(CLIENT_PATH), builtFolder('client')),
    );
  },
};
