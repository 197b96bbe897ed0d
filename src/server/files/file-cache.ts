import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { HOUR_MS } from '@/domain/time-zone';
import { Setback } from '../queue/definition';
import { discard, receive, type Content } from './incoming';

export interface CacheLimits {
  bytes: number;
  /** A scan may open its file at any time while it runs, so one that was asked for this lately is never removed. */
  sparedMs: number;
}

const LIMITS: CacheLimits = { bytes: 4 * 1024 ** 3, sparedMs: HOUR_MS };

/** Local copies of stored files, for the processes that need a path. A file's time says when it was last asked for. */
export class FileCache {
  readonly #folder: string;
  readonly #fetching = new Map<string, Promise<void>>();
  /** Marking and trimming take turns, or a file could go just as its path is handed out. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly dataFolder: string,
    private readonly contentOf: (hash: string) => Content,
    private readonly limits = LIMITS,
  ) {
    this.#folder = path.join(dataFolder, 'cache');
  }

  async pathOf(hash: string): Promise<string> {
    const file = path.join(this.#folder, hash);
    const isHere = await this.#inTurn(() => utimes(file, new Date(), new Date())).then(
      () => true,
      () => false,
    );
    if (isHere) return file;
    const fetching = this.#fetching.get(hash) ?? this.#fetch(hash).finally(() => this.#fetching.delete(hash));
    this.#fetching.set(hash, fetching);
    await fetching;
    return file;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  async #fetch(hash: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    const received = await receive(this.dataFolder, this.contentOf(hash));
    try {
      if (received.hash !== hash) throw new Setback('A file in the file store does not match its checksum.');
      await this.#inTurn(async () => {
        await this.#trimTo(this.limits.bytes - received.size);
        await rename(received.path, path.join(this.#folder, hash));
      });
    } finally {
      await discard(received);
    }
  }

  async #trimTo(bytes: number): Promise<void> {
    const paths = (await readdir(this.#folder)).map((name) => path.join(this.#folder, name));
    const files = await Promise.all(paths.map(async (file) => ({ file, facts: await stat(file) })));
    let total = files.reduce((sum, { facts }) => sum + facts.size, 0);
    for (const { file, facts } of files.sort((a, b) => a.facts.mtimeMs - b.facts.mtimeMs)) {
      if (total <= bytes || facts.mtimeMs > Date.now() - this.limits.sparedMs) return;
      await rm(file, { force: true });
      total -= facts.size;
    }
  }
}
