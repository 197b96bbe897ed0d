import { getFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { logImport } from './agent-notes';
import type { AgentRecorder } from './agent-recorder';
import { importScanJob, type AboutScan } from './events';
import { readPacked } from './import-reading';
import { collectPieces, failScan } from './landing-service';
import type { Piece } from './staged-batch';
import type { Scan } from './tables';

const HELD_MS = 10_000;

/** The request has read the report to refuse a bad one at once. A job that starts soon in this process reuses that. */
const alreadyRead = new Map<string, Piece[]>();

const keyOf = (hash: string, target: string): string => `${hash} ${target}`;

export function holdForJob(hash: string, target: string, pieces: Piece[]): void {
  alreadyRead.set(keyOf(hash, target), pieces);
  setTimeout(() => alreadyRead.delete(keyOf(hash, target)), HELD_MS).unref();
}

async function* piecesOf(
  run: JobRun,
  { fileId, importNotes }: Scan,
  agent: AgentRecorder,
): AsyncGenerator<Piece> {
  if (fileId === null || !importNotes) throw new Error('The scan is not an import.');
  const { hash, name } = await getFile(run.context, fileId);
  logImport(agent, importNotes);
  agent.begin(`Reading ${name}`);
  const path = await run.context.platform.files.localPath(hash);
  const key = keyOf(hash, importNotes.target);
  const pieces = alreadyRead.get(key) ?? (await readPacked({ name, path }, importNotes.target)).pieces;
  alreadyRead.delete(key);
  run.progress(0.5, 'Saving findings');
  agent.begin('Saving findings');
  yield* pieces;
}

export const importReport: JobDefinition<AboutScan> = {
  ...importScanJob,
  onFailure: failScan,
  run: (run, { scanId }) => collectPieces(run, scanId, (scan, agent) => piecesOf(run, scan, agent)),
};
