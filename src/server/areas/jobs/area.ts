import type { Area } from '../../area';
import { sendFile } from '../../http/download';
import './graphql';
import { getJobResult } from './service';

export const jobs: Area = {
  routes(app, { member }) {
    app.get<{ Params: { jobId: string } }>('/apis/job/result/:jobId', async (request, reply) => {
      const context = await member(request);
      return sendFile(context, reply, await getJobResult(context, request.params.jobId));
    });
  },
};
