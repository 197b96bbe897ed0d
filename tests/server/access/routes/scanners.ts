import { post } from '../../../support/server/post';

// Only a scanner's own key counts here: no login, API key or link does.
const route = (call) => ({ needs: 'PUBLIC', status: 401, call });
const attempt = ({ scanId }) => `/apis/scanner/scans/${scanId}/1`;

export default {
  'POST /apis/scanner/poll': route(() => post('/apis/scanner/poll', {})),
  'POST /apis/scanner/scans/:scanId/:attempt/lease': route((site) => post(`${attempt(site)}/lease`, {})),
  'GET /apis/scanner/scans/:scanId/:attempt/files/:number': route((site) => `${attempt(site)}/files/0`),
  'POST /apis/scanner/scans/:scanId/:attempt/batches/:number': route((site) =>
    post(`${attempt(site)}/batches/1`, {}),
  ),
};
