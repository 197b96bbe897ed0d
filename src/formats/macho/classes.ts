// Layouts are `objc_class` and `class_ro_t` of Apple's objc4 runtime.
import { nameAt, wordAt } from './bounds';
import { findCommand, LOAD_COMMAND, sectionData, type Image } from './image';

const MAX_CLASSES = 500_000;
const SWIFT_BITS = 3;
const COMPILED_WITH_ARC = 1 << 7;

export interface ObjcClass {
  /** Absent in an encrypted slice. */
  name?: string;
  swift: boolean;
  arc: boolean;
}

/** Gives a function that follows the pointer at a file offset, to another file offset. */
function pointerFollower(image: Image): (offset: number) => number {
  const { bytes, wordSize, segments } = image;
  const base = segments.find(({ name }) => name === '__TEXT')?.address ?? 0;
  const chained = findCommand(image, LOAD_COMMAND.chainedFixups) !== undefined;
  // A chained pointer holds its target in the low bits, as an address or as a distance from the base. The
  // base of a 64-bit image is a multiple of 4 GB, so the low 32 bits are that distance in every format.
  const addressAt = (offset: number): number => {
    if (!chained) return wordAt(bytes, offset, wordSize);
    return wordSize === 8 ? base + bytes.readUInt32LE(offset) : bytes.readUInt32LE(offset) & 0x3ffffff;
  };
  return (offset) => {
    const target = addressAt(offset);
    const segment = segments.find(({ address, size }) => target >= address && target < address + size);
    if (!segment) throw new Error('a class points outside the file');
    return segment.offset + target - segment.address;
  };
}

/** The classes that an image defines. Encryption hides their names, but not their flags. */
export function readClasses(image: Image, encrypted: boolean): ObjcClass[] {
  const { bytes, wordSize } = image;
  const list = sectionData(image, '__objc_classlist');
  if (!list) return [];
  if (list.length / wordSize > MAX_CLASSES) throw new Error(`it defines more than ${MAX_CLASSES} classes`);
  const follow = pointerFollower(image);
  return Array.from({ length: Math.floor(list.length / wordSize) }, (_, index) => {
    const definition = follow(list.byteOffset - bytes.byteOffset + index * wordSize);
    const tagged = follow(definition + 4 * wordSize);
    const data = tagged - (tagged % wordSize);
    return {
      name: encrypted ? undefined : nameAt(bytes, follow(data + 8 + 2 * wordSize)),
      swift: (tagged & SWIFT_BITS) !== 0,
      arc: (bytes.readUInt32LE(data) & COMPILED_WITH_ARC) !== 0,
    };
  });
}
