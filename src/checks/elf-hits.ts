import type { Evidence } from '@/domain/evidence';
import type { NativeBinary, NativeCall } from '@/facts/android-native';
import type { Hit, Verdict } from './check';

const ABI_FOLDER = /(?<=^|\/)(arm64-v8a|armeabi(-v7a)?|x86(_64)?|mips(64)?|riscv64)(?=\/)/;
const MAX_CALLERS_SHOWN = 12;

type DescribeCall = (call: NativeCall) => string | false | undefined;

interface Fault {
  confidence?: Hit['confidence'] | ((builds: NativeBinary[]) => Hit['confidence']);
  /** Which binaries the protection means anything for. By default, all that hold code. */
  concerns?(binary: NativeBinary): boolean;
  /** What shows the fault; nothing when the binary is sound. */
  observe(binary: NativeBinary): string | false | undefined;
  /** Has words for each call that shows it. */
  describeCall?: DescribeCall;
  /** `builds` are those at fault, one for each CPU. */
  message(name: string, builds: NativeBinary[]): string;
}

export const pathForAnyCpu = ({ path }: NativeBinary): string => path.replace(ABI_FOLDER, '*');

export const isC = ({ language }: NativeBinary): boolean => language === 'C or C++';

/** Dart's and .NET's compilers write their own files, whose layout the developer cannot choose. */
export const isLinkedByDeveloper = ({ language }: NativeBinary): boolean =>
  ['C or C++', 'Rust', 'Go'].includes(language);

function callTables({ path, cpu, calls = [] }: NativeBinary, describe?: DescribeCall): Evidence[] {
  const faults = calls.filter((call) => describe?.(call));
  if (faults.length === 0) return [];
  const shown = faults.slice(0, MAX_CALLERS_SHOWN);
  const hex = (address: number): string => `0x${address.toString(16)}`;
  return [
    {
      kind: 'table',
      caption:
        shown.length < faults.length ? `${path}: the first ${shown.length} of ${faults.length} calls` : path,
      columns: ['Function', 'Address', 'Calls'],
      rows: shown.map((call) => [call.caller, hex(call.address), describe?.(call) || '']),
      locations: shown.map(({ callerAddress, address }) => ({
        kind: 'native',
        path,
        cpu,
        symbol: hex(callerAddress),
        address,
      })),
    },
  ];
}

/** One hit for each library, with a row for each CPU at fault. Adding or dropping a CPU moves no finding. */
export function binaryHits(
  binaries: NativeBinary[],
  { concerns, observe, describeCall, message, confidence }: Fault,
): Verdict {
  const concerned = binaries.filter((one) => one.language !== 'data' && (concerns?.(one) ?? true));
  if (concerned.length === 0)
    return {
      notApplicable:
        binaries.length > 0
          ? 'No native code is of a kind that this applies to.'
          : 'The app has no native code.',
    };
  const byPlace = new Map<string, { builds: NativeBinary[]; rows: string[][] }>();
  for (const binary of concerned) {
    const observed = observe(binary);
    if (!observed) continue;
    const path = pathForAnyCpu(binary);
    const group = byPlace.get(path) ?? { builds: [], rows: [] };
    group.builds.push(binary);
    group.rows.push([binary.path, binary.cpu, binary.language, observed]);
    byPlace.set(path, group);
  }
  return Array.from(byPlace, ([path, { builds, rows }]) => ({
    confidence: typeof confidence === 'function' ? confidence(builds) : confidence,
    place: { kind: 'file', path },
    message: message(path.slice(path.lastIndexOf('/') + 1), builds),
    library: builds[0]?.library,
    evidence: [
      { kind: 'table', caption: path, columns: ['File', 'CPU', 'Language', 'Observed'], rows },
      ...builds.flatMap((binary) => callTables(binary, describeCall)),
    ],
  }));
}

function listed(items: string[]): string {
  const distinct = [...new Set(items)];
  const more = distinct.length - MAX_CALLERS_SHOWN;
  return distinct.slice(0, MAX_CALLERS_SHOWN).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** The calls that `describe` has words for, each with its caller. Only arm64 code shows any. */
export function describeCalls({ calls = [] }: NativeBinary, describe: DescribeCall): string {
  return listed(
    calls.flatMap((call) => {
      const words = describe(call);
      return words ? `${call.caller} calls ${words}` : [];
    }),
  );
}

/** Who calls these imports or, failing that, that they are imported. */
function describeImports(binary: NativeBinary, names: string[]): string {
  const called = new Set(binary.calls?.map(({ name }) => name));
  const others = binary.imports.filter((name) => names.includes(name) && !called.has(name));
  const calls = describeCalls(binary, ({ name }) => names.includes(name) && name);
  return [calls, others.length > 0 && `Imports ${listed(others).replaceAll(';', ',')}`]
    .filter(Boolean)
    .join('. ');
}

/** A hit for each library that uses one of these imports. Its message names the first caller that is known. */
export function importHits(binaries: NativeBinary[], names: string[], what: string, concerns = isC): Verdict {
  return binaryHits(binaries, {
    concerns,
    observe: (binary) => describeImports(binary, names),
    describeCall: ({ name }) => names.includes(name) && name,
    message(name, builds) {
      const call = builds.flatMap(({ calls = [] }) => calls).find((one) => names.includes(one.name));
      return `${name} ${what}${call ? `, such as ${call.name} in ${call.caller}` : ''}.`;
    },
    confidence: 'firm',
  });
}

/** For checks of a call's arguments, which are read in arm64 code alone. */
export const showsCalls = ({ calls }: NativeBinary): boolean => calls !== undefined;
