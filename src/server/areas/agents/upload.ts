// From a zip as people make it, or from loose files, to an agent's folder.
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { AGENT_FILE, isAgentFile, MAX_AGENT, type AgentFiles } from '@/domain/agent';
import { STORE_LIMITS } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { someOf } from '@/domain/scan-words';
import { decodeText } from '@/formats/text';
import { ARCHIVE_LIMITS, openArchive } from '@/gather/archive';
import type { Upload } from '../../files/files';

interface Entry {
  path: string;
  size: number;
  read(): Promise<Buffer>;
}

const megabytes = (bytes: number): string => `${bytes / 1024 ** 2} MB`;

const isKept = (path: string): boolean => isAgentFile(path) && !path.split('/').includes('__MACOSX');

/** The folder of the topmost definition file, with its final slash. */
function topOf(paths: string[]): string {
  const tops = paths
    .filter((path) => `/${path}`.endsWith(`/${AGENT_FILE}`))
    .map((path) => path.slice(0, -AGENT_FILE.length));
  const outermost = tops.filter((top) => !tops.some((other) => other !== top && top.startsWith(other)));
  const [top] = outermost;
  if (outermost.length > 1)
    throw new Refusal(
      `The upload holds several agents: ${someOf(outermost.slice(0, 3), outermost.length)}. Publish one at a time.`,
    );
  if (top !== undefined) return top;
  const near = paths.find((path) => /(^|\/)agent\.ya?ml(\.txt)?$/i.test(path));
  throw new Refusal(`The upload holds no ${AGENT_FILE}.${near ? ` Rename ${near} to that.` : ''}`);
}

async function folderOf(all: Entry[]): Promise<AgentFiles> {
  const kept = all
    .map((entry) => ({ ...entry, path: entry.path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '') }))
    .filter(({ path }) => isKept(path));
  const top = topOf(kept.map(({ path }) => path));
  const entries = kept.filter(({ path }) => path.startsWith(top));
  const large = entries.find(({ size }) => size > MAX_AGENT.fileBytes);
  if (large) throw new Refusal(`${large.path} is larger than ${megabytes(MAX_AGENT.fileBytes)}.`);
  if (entries.length > MAX_AGENT.files) throw new Refusal(`An agent has at most ${MAX_AGENT.files} files.`);
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_AGENT.bytes)
    throw new Refusal(`The agent's files are larger than ${megabytes(MAX_AGENT.bytes)} in all.`);
  const files: AgentFiles = {};
  for (const entry of entries) {
    const path = entry.path.slice(top.length);
    if (path in files) throw new Refusal(`Two of the files are named ${path}. Upload their folder as a zip.`);
    files[path] = decodeText(await entry.read());
  }
  return files;
}

async function isZip({ path }: Upload): Promise<boolean> {
  const start = await buffer(createReadStream(path, { end: 3 }));
  return /^504b0(304|506)$/.test(start.toString('hex'));
}

async function unzipped(upload: Upload): Promise<AgentFiles> {
  if (upload.size > STORE_LIMITS.zipBytes)
    throw new Refusal(`${upload.name} is larger than ${megabytes(STORE_LIMITS.zipBytes)}.`);
  const archive = await openArchive(upload, { ...ARCHIVE_LIMITS, entries: 50_000 });
  try {
    return await folderOf(
      archive.entries.map((entry) => ({ ...entry, read: () => archive.read(entry.path) })),
    );
  } finally {
    archive.close();
  }
}

/** A request keeps no folder in a file's name, so `paths` may give each loose file's place. */
export async function readUploads(uploads: Upload[], paths?: string[] | null): Promise<AgentFiles> {
  const [first] = uploads;
  if (!first) throw new Refusal("Give a zip of the agent's folder, its files, or a git URL.");
  if (uploads.length === 1 && (await isZip(first))) return unzipped(first);
  if (uploads.length === 1 && /\.(zip|tar|t?gz|7z|rar)$/i.test(first.name))
    throw new Refusal(`${first.name} is not a zip archive. Zip the agent's folder, or upload its files.`);
  if (paths && paths.length !== uploads.length) throw new Refusal('Give one path for each file, or none.');
  return folderOf(
    uploads.map(({ name, path, size }, index) => ({
      path: paths?.[index] ?? name,
      size,
      read: () => readFile(path),
    })),
  );
}
