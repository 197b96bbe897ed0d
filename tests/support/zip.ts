import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { openArchive } from '@/gather/archive';
import { writeTemporary } from './scratch';

export { writeTemporary };

/** An undefined file is left out. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    if (content !== undefined) zip.addBuffer(Buffer.from(content), name);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export async function readZip(file) {
  const archive = await openArchive({ path: file, name: path.basename(file) });
  const files = {};
  for (const entry of archive.entries) files[entry.path] = await archive.read(entry.path);
  archive.close();
  return files;
}
