import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPORTS = fileURLToPath(new URL('../fixtures/reports/', import.meta.url));

export const report = (name) => readFileSync(path.join(REPORTS, name));

/** Calls `use` with a file that holds the content, under a name that tells nothing of its format. */
export async function withFile(content, use) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-report-'));
  const file = { name: 'report', path: path.join(folder, 'report') };
  try {
    const plain = typeof content === 'string' || Buffer.isBuffer(content);
    await writeFile(file.path, plain ? content : JSON.stringify(content));
    return await use(file);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A ZAP report. `sites` maps each origin to its alerts, and an alert is `{ rule, path?, param?, risk? }`. */
export function zapReport(sites) {
  const alertOf = (origin, { rule, path = '/', param, risk = 3, evidence }) => ({
    pluginid: String(rule),
    name: `Alert ${rule}`,
    riskcode: String(risk),
    instances: [{ uri: origin + path, method: 'GET', param, evidence }],
  });
  const site = Object.entries(sites).map(([origin, alerts]) => ({
    '@name': origin,
    alerts: alerts.map((alert) => alertOf(origin, alert)),
  }));
  return JSON.stringify({ '@version': '2.16.0', site });
}
