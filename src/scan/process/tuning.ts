import { setFlagsFromString } from 'node:v8';

/**
 * An app scan runs much code for a second or two. With V8's defaults, half of its CPU time goes to compiling
 * functions that it has finished with, and to threads of the collector that wait for each other.
 */
const HEAP = [
  '--min-semi-space-size=16',
  '--initial-old-space-size=128',
  '--single-threaded-gc',
  '--no-parallel-scavenge',
];
const COMPILER = [
  '--no-turbo-inlining',
  '--no-concurrent-recompilation',
  // The first is the name in Node 20, the second in later versions.
  '--interrupt-budget=1000000',
  '--invocation-count-for-turbofan=30000',
];

/**
 * Call it before the scan's thread starts. V8 passes over a flag that it does not know. It is not for a run on a
 * device: in so long a run V8 marks incrementally, and with these flags it then fails a check and aborts.
 */
export function tuneForAppScan(): void {
  for (const flag of [...HEAP, ...COMPILER]) setFlagsFromString(flag);
}
