// Writers of HAR files and device logs, and a way to check them as an upload is checked.
import { appAsset } from '@/domain/asset';
import { judgeCapture } from '@/scan/capture';

export const NOW = Date.parse('2026-03-15T12:00:00Z');
export const APP_ID = 'com.example.notes';
export const TOKEN = 'q7Zp2mK9xW4vB8nT3cY6';

const listed = (headers = {}) => Object.entries(headers).map(([name, value]) => ({ name, value }));
const JSON_TYPE = 'application/json';
const asText = (body) => (typeof body === 'object' ? JSON.stringify(body) : body);

/** Each exchange is `{ url, method?, sent?, requestHeaders?, status?, headers?, body?, type? }`. */
export function harFile(exchanges) {
  const entries = exchanges.map((exchange) => {
    const {
      url,
      method = 'GET',
      sent,
      sentType = JSON_TYPE,
      status = 200,
      body = {},
      type = JSON_TYPE,
    } = exchange;
    const postData = sent && { mimeType: sentType, text: asText(sent) };
    return {
      startedDateTime: '2026-03-14T10:00:00.000+01:00',
      time: 12.5,
      request: { method, url, httpVersion: 'HTTP/2', headers: listed(exchange.requestHeaders), postData },
      response: {
        status,
        statusText: '',
        headers: listed(exchange.headers),
        content: { size: 2, mimeType: type, text: body === null ? undefined : asText(body) },
      },
    };
  });
  return JSON.stringify({ log: { version: '1.2', entries } }, null, 1);
}

export function readUpload(content, { name = 'upload', kind = 'android', logVerifies = true } = {}) {
  const request = { file: { name, path: '' }, app: appAsset(kind, APP_ID), logVerifies };
  return judgeCapture(Buffer.from(content), request, NOW);
}

export async function findingsOf(check, content) {
  return (await readUpload(content)).result.findings.filter(({ checkId }) => checkId === check.id);
}

/** As `adb logcat` writes it, after the start of the app as process 4000. A line is `[tag, message, process?]`. */
export function appLog(...lines) {
  return [['ActivityManager', `Start proc 4000:${APP_ID}/u0a12 for activity`, 500], ...lines]
    .map(
      ([tag, message, id = 4000]) =>
        `03-14 09:00:00.100 ${`${id} ${id}`.padStart(11)} D ${tag.padEnd(8)}: ${message}`,
    )
    .join('\n');
}
