import { parentPort } from 'node:worker_threads';
import { Refusal } from '@/domain/errors';
import { packReport, type ReportToRead } from './import-packing';

const request = await new Promise<ReportToRead>((resolve) => parentPort?.once('message', resolve));

try {
  parentPort?.postMessage(await packReport(request));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  parentPort?.postMessage(error.message);
}
