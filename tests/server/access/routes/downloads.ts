import { captureFile, sessionPackets } from '../../../support/packets';

const ofScan = (rest) => ({ needs: 'READ', call: ({ scanId }) => `/apis/scan/${scanId}/${rest}` });

export default {
  'GET /apis/scan/:scanId/report/:format': ofScan('report/json'),
  'GET /apis/scan/:scanId/traffic/har': ofScan('traffic/har'),
  'GET /apis/scan/:scanId/traffic/openapi': ofScan('traffic/openapi'),
  'GET /apis/scan/:scanId/traffic/pcap': {
    needs: 'WRITE',
    async call({ admin, scanId, SECRET }) {
      const { capture } = await admin.call(
        `mutation ($file: Upload!) { addCapture(scanId: ${scanId}, file: $file) { capture { id } } }`,
        { file: new File([captureFile(sessionPackets())], SECRET) },
      );
      return `/apis/scan/${(await admin.scanEnd(capture.id)).id}/traffic/pcap`;
    },
  },
  'GET /apis/scan/:scanId/ide/download': ofScan('ide/download?path=AndroidManifest.xml'),
  'GET /apis/scan/:scanId/ide/:fileId/download': {
    needs: 'READ',
    async call({ admin, scanId }) {
      const { ide } = await admin.call(
        `{ scan(scanId: ${scanId}) { ide { file(path: "AndroidManifest.xml") { id } } } }`,
      );
      return `/apis/scan/${scanId}/ide/${ide.file.id}/download/`;
    },
  },
  'GET /apis/ticket/attachment/:id': {
    needs: 'READ',
    async call({ admin, SECRET }) {
      const [{ key }] = (await admin.call('{ tickets { tickets { key } } }')).tickets;
      const { attachment } = await admin.call(
        `mutation ($file: Upload!) { addAttachment(ticketKey: "${key}", file: $file) { attachment { id } } }`,
        { file: new File([SECRET], `${SECRET}.txt`) },
      );
      return `/apis/ticket/attachment/${attachment.id}`;
    },
  },
};
