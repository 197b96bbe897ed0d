import type { RecordedExchange } from '@/domain/exchange';

const BATCH_SIZE = 50;

export interface Recorder {
  /** `describe` runs when the batch leaves, so that a secret which the answer itself revealed is masked too. */
  add(describe: () => RecordedExchange): void;
  flush(): void;
}

export function createRecorder(record?: (exchanges: RecordedExchange[]) => void): Recorder {
  const batch: (() => RecordedExchange)[] = [];
  const flush = (): void => {
    if (batch.length > 0) record?.(batch.splice(0).map((describe) => describe()));
  };
  return {
    add(describe) {
      if (record && batch.push(describe) >= BATCH_SIZE) flush();
    },
    flush,
  };
}
