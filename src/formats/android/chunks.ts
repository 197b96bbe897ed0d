import { FormatError, type ByteReader } from '../byte-reader';

/** Binary XML and the resource table are trees of chunks. AOSP's `ResourceTypes.h` defines them. */
export interface Chunk {
  type: number;
  headerSize: number;
  /** Over the whole chunk, header included. */
  reader: ByteReader;
}

const CHUNK_HEADER_SIZE = 8;

export function chunkAt(parent: ByteReader, position: number): Chunk {
  const headerSize = parent.u16At(position + 2);
  const size = parent.u32At(position + 4);
  if (headerSize < CHUNK_HEADER_SIZE || size < headerSize) {
    throw new FormatError('a chunk is smaller than its header');
  }
  return { type: parent.u16At(position), headerSize, reader: parent.slice(position, size) };
}

export function* childChunks({ reader, headerSize }: Chunk): Generator<Chunk> {
  for (let position = headerSize; position + CHUNK_HEADER_SIZE <= reader.length;) {
    const child = chunkAt(reader, position);
    yield child;
    position += child.reader.length;
  }
}
