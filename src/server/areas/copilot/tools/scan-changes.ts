import { z } from 'zod';
import type { PageContext } from '@/domain/page-context';
import { parseWebAddress } from '@/domain/web-address';
import { createWebScan, rescan } from '../../scans/create-service';
import { stopScan } from '../../scans/end-service';
import { getScan } from '../../scans/scan-service';
import type { Parts } from '../grammar/reader';
import { link, plain } from '../markdown';
import { anyOf, defineTool } from '../tool';
import { scanRecord, stateOf } from './which-scan';

const ScanId = z.object({ scanId: z.int32() });
const THAT_SCAN = '(?:this(?: scan)?|scan #?(?<id>\\d{1,9}))';

function inScan({ id }: Parts, { scanId }: PageContext): { scanId: number } | undefined {
  const chosen = id ? Number(id) : scanId;
  return chosen ? { scanId: chosen } : undefined;
}

const startScan = defineTool({
  name: 'start_web_scan',
  areas: ['scans'],
  description: 'Proposes a Fast Scan of a URL.',
  permission: 'WRITE',
  input: z.object({ url: z.string() }),
  examples: ['Scan https://example.com'],
  phrases: [
    {
      pattern: /^(?:\/scan|scan|start a scan (?:of|on|for)) (?<url>\S+[.:]\S+)$/i,
      input: ({ url }) => (url ? { url } : undefined),
    },
    {
      pattern: anyOf('/scan', 'scan this(?: site)?'),
      input: (_parts, { host }) => (host ? { url: host } : undefined),
    },
  ],
  propose: async (_context, { url }) =>
    `Scan ${parseWebAddress(url).href}. By confirming, you state that you may test it.`,
  run: async (context, { url }) => ({
    text: `Started ${link(scanRecord(await createWebScan(context, { urls: [url] })))}.`,
  }),
});

const rescanTool = defineTool({
  name: 'rescan',
  areas: ['scans'],
  description: 'Proposes to run a scan again.',
  permission: 'WRITE',
  input: ScanId,
  phrases: [{ pattern: anyOf(`(?:rescan|rerun|repeat) ${THAT_SCAN}`), input: inScan }],
  propose: async (context, { scanId }) => `Scan ${(await getScan(context, scanId)).target} again.`,
  run: async (context, { scanId }) => ({
    text: `Started ${link(scanRecord(await rescan(context, scanId)))}.`,
  }),
});

const stopScanTool = defineTool({
  name: 'stop_scan',
  areas: ['scans'],
  description: 'Proposes to stop a running scan.',
  permission: 'WRITE',
  input: ScanId,
  phrases: [{ pattern: anyOf(`(?:stop|cancel) ${THAT_SCAN}`), input: inScan }],
  propose: async (context, { scanId }) =>
    `Stop scan ${scanId}, of ${(await getScan(context, scanId)).target}.`,
  async run(context, { scanId }) {
    const scan = await stopScan(context, scanId);
    return { text: `${link(scanRecord(scan))}: ${plain(stateOf(scan))}.` };
  },
});

export const scanChangeTools = [startScan, rescanTool, stopScanTool];
