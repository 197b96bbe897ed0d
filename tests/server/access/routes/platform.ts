import { CLIENT_PATH } from '@/domain/client';
import { archiveName, EXTENSION_BROWSERS } from '@/domain/pairing';
import { post } from '../../../support/server/post';

const scanTitle = (scanId) => ({ query: `{ scan(scanId: ${scanId}) { title } }` });

export default {
  'GET /*': { needs: 'PUBLIC', call: ({ scanId }) => `/scan/${scanId}` },
  // Only the operator's token counts, and here none is set.
  'GET /metrics': { needs: 'PUBLIC', status: 404, call: () => '/metrics' },
  'GET /healthz': { needs: 'PUBLIC', call: () => '/healthz' },
  [`GET ${CLIENT_PATH}`]: { needs: 'PUBLIC', call: () => CLIENT_PATH },
  'GET /apis/schema.graphql': { needs: 'PUBLIC', call: () => '/apis/schema.graphql' },
  'OPTIONS *': { needs: 'PUBLIC', status: 400, call: () => ['/apis/graphql', { method: 'OPTIONS' }] },
  'POST /apis/graphql': {
    needs: 'READ',
    shared: true,
    call: ({ scanId }) => post('/apis/graphql', scanTitle(scanId)),
  },
  'POST /apis/shared_graphql': {
    shared: 'only',
    call: ({ scanId }) => post('/apis/shared_graphql', scanTitle(scanId)),
  },
  // The scan is private, and a login or a share token does not count here.
  'POST /apis/public_graphql': {
    needs: 'PUBLIC',
    status: 404,
    call: ({ scanId }) =>
      post('/apis/public_graphql', { query: `{ publicReport(scanId: ${scanId}) { scan { title } } }` }),
  },
  'POST /apis/token': {
    needs: 'PUBLIC',
    status: 400,
    call: ({ admin }) => post('/apis/token/', { username: admin.email }),
  },
  ...Object.fromEntries(
    EXTENSION_BROWSERS.map((browser) => `/apis/extension/${archiveName(browser)}`).map((path) => [
      `GET ${path}`,
      { needs: 'PUBLIC', call: () => path },
    ]),
  ),
  'GET /apis/job/result/:jobId': {
    needs: 'SELF_READ_WRITE',
    personal: true,
    async call({ admin }) {
      const { job } = await admin.call('mutation { exportAssets { job { id } } }');
      return `/apis/job/result/${(await admin.jobEnd(job.id)).id}/`;
    },
  },
  'POST /apis/copilot/stream': {
    needs: 'SELF_READ_WRITE',
    personal: true,
    async call({ admin }) {
      const { message } = await admin.call(
        'mutation { sendMessage(question: "Help") { message { conversation { id } } } }',
      );
      return post('/apis/copilot/stream', { conversationId: message.conversation.id, question: 'Help' });
    },
  },
};
