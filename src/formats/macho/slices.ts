import { nameAt } from './bounds';
import { readClasses, type ObjcClass } from './classes';
import { readCodeSignature, type CodeSignature } from './code-signature';
import { findCommand, LOAD_COMMAND, readImage, sectionData, splitSlices, type Image } from './image';
import { countFunctionStarts, readSymbols, type Symbols } from './symbols';

const EXECUTABLE_FILE = 2;
const PIE_FLAG = 0x200000;
/** Those of iOS, tvOS, watchOS and visionOS. */
const SIMULATOR_PLATFORMS = [7, 8, 9, 12];

/** By CPU type, and then by subtype. */
const CPU_NAMES: Record<number, [string, Record<number, string>?]> = {
  0x7: ['i386'],
  0x1000007: ['x86_64', { 8: 'x86_64h' }],
  0xc: ['arm', { 6: 'armv6', 9: 'armv7', 11: 'armv7s', 12: 'armv7k' }],
  0x100000c: ['arm64', { 2: 'arm64e' }],
  0x200000c: ['arm64_32'],
};

/** Its buffers are views of the file. */
export interface Slice extends Symbols {
  cpu: string;
  /** A program, as opposed to a library. */
  executable: boolean;
  /** The header's flag, which only programs carry. */
  pieFlag: boolean;
  simulator: boolean;
  encrypted: boolean;
  functions: number;
  libraries: string[];
  sectionNames: string[];
  classes: ObjcClass[];
  signature?: CodeSignature;
  /** Where a simulator build keeps its entitlements. */
  entitlementsSection?: Buffer;
  /** String literals, each ending in a zero byte. Absent in an encrypted slice. */
  literals?: Buffer;
}

function cpuOf({ bytes }: Image): string {
  const type = bytes.readUInt32LE(4);
  const [family, variants] = CPU_NAMES[type] ?? [`cpu-${type.toString(16)}`];
  return variants?.[bytes.readUInt32LE(8) & 0xffffff] ?? family;
}

function readSlice(image: Image): Slice {
  const cpu = cpuOf(image);
  const platform = findCommand(image, LOAD_COMMAND.buildVersion)?.readUInt32LE(8);
  const encryption = findCommand(image, LOAD_COMMAND.encryption32, LOAD_COMMAND.encryption64);
  const encrypted = encryption !== undefined && encryption.readUInt32LE(16) !== 0;
  return {
    ...readSymbols(image),
    cpu,
    executable: image.bytes.readUInt32LE(12) === EXECUTABLE_FILE,
    pieFlag: (image.bytes.readUInt32LE(24) & PIE_FLAG) !== 0,
    // Older linkers name no platform, and no device has an Intel processor.
    simulator: platform === undefined ? /^(i386|x86)/.test(cpu) : SIMULATOR_PLATFORMS.includes(platform),
    encrypted,
    functions: countFunctionStarts(image),
    libraries: image.commands
      .filter(({ type }) => type === LOAD_COMMAND.dylib || type === LOAD_COMMAND.weakDylib)
      .map(({ bytes }) => nameAt(bytes, bytes.readUInt32LE(8))),
    sectionNames: image.sections.map(({ name }) => name),
    classes: readClasses(image, encrypted),
    signature: readCodeSignature(image),
    entitlementsSection: encrypted ? undefined : sectionData(image, '__entitlements'),
    literals: encrypted ? undefined : sectionData(image, '__cstring'),
  };
}

/** Reads every slice of a thin or fat Mach-O file. An error's message completes "The file is damaged: …". */
export function readSlices(file: Buffer): Slice[] {
  try {
    return splitSlices(file).map((bytes) => readSlice(readImage(bytes)));
  } catch (error) {
    throw error instanceof RangeError ? new Error('a structure in it is cut short', { cause: error }) : error;
  }
}
