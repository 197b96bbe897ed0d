// An app scan runs much code for a second or two. With V8's defaults, half of its CPU time goes to compiling
// functions that it has finished with, and to threads of the collector that wait for each other.
import { setFlagsFromString } from 'node:v8';
import type { Task } from './messages';

/** For the command line. Were they set in a running process, V8 would abort at its main thread's next full collection. */
export const HEAP_FLAGS = [
  '--min-semi-space-size=16',
  '--initial-old-space-size=128',
  '--single-threaded-gc',
  '--no-parallel-scavenge',
];
const COMPILER_FLAGS = [
  '--no-turbo-inlining',
  '--no-concurrent-recompilation',
  // The first is the name in Node 20, the second in later versions.
  '--interrupt-budget=1000000',
  '--invocation-count-for-turbofan=30000',
];

export const isAppTask = (task: Task): boolean => task.kind === 'scan' && 'path' in task.plan.target;

/** Call it before the scan's thread starts. Here V8 passes over a flag that it does not know. */
export function tuneCompiler(): void {
  for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);
}
