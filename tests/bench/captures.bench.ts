import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { appLog, harFile } from '../support/captures';
import { captureFile, LINKS, sessionPackets, tcpPackets } from '../support/packets';
import { findProgram } from '../support/programs';
import { VULNERABLE } from '../support/android-apps';
import { seconds } from './harness';
import { answerTimesDuring, milliseconds, onEachDatabase, percentile, timed } from './server-lab';
import { ownLines, tsharkLines } from './tshark';

const ADD =
  'mutation ($id: Int!, $file: Upload!) { addCapture(scanId: $id, file: $file) { capture { id } } }';
const many = (length, make) => Array.from({ length }, (_, number) => make(number));

function agreement() {
  const measure =
    'Packets read as tshark reads them, over 8 link layers, both containers, byte orders and resolutions';
  if (!findProgram(['tshark'])) return { measure, glacis: 'tshark is missing' };
  const folder = mkdtempSync(path.join(tmpdir(), 'glacis-bench-'));
  const file = path.join(folder, 'capture');
  let [same, all] = [0, 0];
  for (const link of Object.keys(LINKS)) {
    for (const bits of [0, 3, 5, 6]) {
      const variant = {
        link,
        container: bits & 1 ? 'pcapng' : 'pcap',
        little: !!(bits & 2),
        nano: !!(bits & 4),
      };
      writeFileSync(file, captureFile(sessionPackets(), variant));
      const [theirs, ours] = [tsharkLines(file), ownLines(file)];
      same += theirs.filter((line, at) => line === ours[at]).length;
      all += Math.max(theirs.length, ours.length);
    }
  }
  rmSync(folder, { recursive: true });
  return { measure, glacis: `${same} of ${all}`, goal: 'all', met: same === all };
}

const note = (number) => ({
  id: number,
  title: `Note ${number}`,
  lines: many(20, (at) => ({ at, text: 'milk and eggs' })),
});

function connection(number) {
  const body = JSON.stringify(note(number));
  return tcpPackets(
    ['192.0.2.10', 1024 + number],
    ['198.51.100.5', 80],
    [
      `GET /notes/${number} HTTP/1.1\r\nHost: api.example.com\r\n\r\n`,
      `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    ],
    { segmentBytes: 200 },
  );
}

const LARGE_FILES = {
  'A HAR file of 10,000 requests': () =>
    harFile(
      many(10_000, (number) => ({
        url: `https://api.example.com/v${number % 50}/notes/${number}`,
        body: note(number),
      })),
    ),
  'A pcap file of 100,000 packets': () => captureFile(many(10_000, connection).flat()),
  'A log of 100,000 lines': () =>
    many(1000, () =>
      appLog(...many(99, (at) => [`Tag${at}`, `Drew frame ${at} of window=Window{5f3a2b1 u0} in 16 ms`])),
    ).join('\n'),
};

export default async function capturesBench() {
  const uploads = await onEachDatabase(async ({ admin, database }) => {
    const { id } = await admin.scanApp(VULNERABLE);
    const rows = [];
    for (const [name, make] of Object.entries(LARGE_FILES)) {
      const file = new File([make()], 'capture');
      let took;
      const answers = await answerTimesDuring(admin, async () => {
        took = await timed(async () => admin.scanEnd((await admin.call(ADD, { id, file })).capture.id));
      });
      const glacis = `${seconds(took / 1000)}; other requests ${milliseconds(percentile(answers, 0.95))} at p95`;
      rows.push({ measure: `${name}, from upload to tickets, on ${database}`, glacis });
    }
    return rows;
  });
  return [agreement(), ...uploads];
}
