// QuickJS runs in a thread of its own. Its interrupt hook is not called inside every built-in function, so only
// ending the thread is sure to stop a module.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core';
import { messageOf } from '@/domain/errors';
import { resolveImport } from '../imports';
import { AGENT_LIMITS } from '../limits';
import type { Answer, Assignment, SandboxJob, SandboxMessage } from './messages';
import { PRELUDE } from './prelude';

const { memoryMegabytes, outputMegabytes, stackBytes } = AGENT_LIMITS;
const PAGES_PER_MEGABYTE = 16;
/** What an empty call counts as, so that the cap on output bounds their number too. */
const CALL_BYTES = 200;
const MAX_ERROR_LENGTH = 500;
const PRELUDE_FILE = '<glacis>';
const OUT_OF_MEMORY = `It needed more than its ${memoryMegabytes} MB of memory.`;

const compiled = readFile(
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
).then((bytes) => WebAssembly.compile(bytes));

function describeError(text: string, stack = ''): string {
  if (/^\w+: (?:stack overflow|Maximum call stack size exceeded)/.test(text))
    return 'Its calls were nested too deeply.';
  if (/^InternalError: out of memory/.test(text)) return OUT_OF_MEMORY;
  const [, file, line] = /([^\s(<>]+\.[tj]s):(\d+)/.exec(stack.slice(0, 4 * MAX_ERROR_LENGTH)) ?? [];
  const cause = text.slice(0, MAX_ERROR_LENGTH).replace(/\.$/, '');
  return `It failed${file ? ` at ${file}, line ${line}` : ''}: ${cause}.`;
}

/** A new instance with a memory of its own, so that nothing passes from one run to the next. */
async function openMachine(
  { files, entry }: SandboxJob,
  stop: (fault: string) => void,
): Promise<QuickJSContext> {
  // Untouched pages cost nothing. With all of them there from the start, any call for more means that the cap is met,
  // which a module could otherwise catch and hide.
  const pages = memoryMegabytes * PAGES_PER_MEGABYTE;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = () => {
    stop(OUT_OF_MEMORY);
    throw new RangeError(OUT_OF_MEMORY);
  };
  const engine = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory, wasmModule: await compiled }),
  );
  const runtime = engine.newRuntime();
  runtime.setMaxStackSize(stackBytes);
  runtime.setModuleLoader(
    (path) => files[path] ?? '',
    (from, specifier) => {
      const path =
        from === PRELUDE_FILE && specifier === entry ? entry : resolveImport(files, from, specifier);
      if (path) return path;
      stop(`It tried to import "${specifier.slice(0, 200)}", which is not one of its modules.`);
      return { error: new Error('There is no such module.') };
    },
  );
  return runtime.newContext();
}

async function run({ job, port }: Assignment): Promise<void> {
  let [awaited, output, returned, ended] = [0, 0, false, false];
  const post = (message: SandboxMessage): void => port.postMessage(message);
  function end(fault?: string): void {
    if (!ended) post({ type: 'ended', fault });
    ended = true;
  }
  const vm = await openMachine(job, end);

  function enter(work: () => void): void {
    if (ended) return;
    try {
      work();
      vm.unwrapResult(vm.runtime.executePendingJobs());
    } catch (error) {
      end(describeError(error instanceof Error ? `${error.name}: ${error.message}` : messageOf(error)));
    }
    if (returned)
      end(awaited > 0 ? 'It returned before its calls were answered. An "await" may be missing.' : undefined);
    else if (awaited === 0) end('It waited for a promise that nothing could settle.');
  }

  const send = vm.newFunction('send', (idHandle, nameHandle, jsonHandle) => {
    if (ended) return;
    const [id, name, json] = [vm.getNumber(idHandle), vm.getString(nameHandle), vm.getString(jsonHandle)];
    if ((output += json.length + CALL_BYTES) > outputMegabytes * 1024 ** 2)
      return end(`It wrote more than its ${outputMegabytes} MB of requests, findings and log lines.`);
    if (id > 0) awaited++;
    post({ type: 'call', id, name, json });
  });
  const finish = vm.newFunction('end', (...failure) => {
    const [text, stack] = failure.map((handle) => vm.getString(handle));
    if (text === undefined) returned = true;
    else end(describeError(text, stack));
  });

  post({ type: 'started' });
  enter(() => {
    const prelude = vm.unwrapResult(vm.evalCode(PRELUDE, PRELUDE_FILE, { type: 'global', strict: true }));
    const given = [send, finish, vm.newString(job.entry), vm.newString(job.input)];
    const receive = vm.unwrapResult(vm.callFunction(prelude, vm.undefined, given));
    port.on('message', ({ id, json }: Answer) =>
      enter(() => {
        awaited--;
        const answer = [vm.newNumber(id), vm.newString(json)];
        vm.unwrapResult(vm.callFunction(receive, vm.undefined, answer)).dispose();
        for (const handle of answer) handle.dispose();
      }),
    );
  });
}

parentPort?.on('message', (assignment: Assignment) => void run(assignment));
