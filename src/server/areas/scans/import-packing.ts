import type { ImportNotes } from '@/domain/import';
import type { NamedFile } from '@/gather/archive';
import { notesOf } from '@/scan/import/notes';
import { readReport } from '@/scan/import/read-report';
import { packResults, type Piece } from './staged-batch';

export interface ReportToRead {
  file: NamedFile;
  target: string;
}

/** Small enough to hold, and to pass between threads. */
export interface PackedReport {
  notes: ImportNotes;
  branch: string;
  pieces: Piece[];
}

export async function packReport({ file, target }: ReportToRead): Promise<PackedReport> {
  const report = await readReport(file, target);
  const pieces: Piece[] = [];
  for await (const piece of packResults(report.results)) pieces.push(piece);
  return { notes: notesOf(report, target), branch: report.branch, pieces };
}
