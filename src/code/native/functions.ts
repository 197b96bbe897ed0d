import { regionAt, type NativeFunction, type Region } from './image';

const MAX_FUNCTIONS = 1_000_000;
/** Zeros, `int3`, `nop`, and what lld fills Arm code with. */
const FILLERS = new Set([0x00, 0xcc, 0x90, 0xd4]);
/** Compilers align functions to this, with instructions that do nothing. */
const ALIGNMENT = 16;

/** What a file tells of the function at an address. */
export type Start = Partial<Omit<NativeFunction, 'address' | 'isNamed'>>;

function isPadding({ address, bytes }: Region, start: number, end: number): boolean {
  if (end - start < ALIGNMENT && end % ALIGNMENT === 0) return true;
  return bytes.subarray(start - address, end - address).every((byte) => FILLERS.has(byte));
}

/** Divides the code among functions. Code that lies between the known ones becomes a function too, so none is hidden. */
export function layOutFunctions(
  regions: Region[],
  starts: Map<number, Start>,
  notes: string[],
): NativeFunction[] {
  const code = { regions: regions.filter(({ holds }) => holds === 'code') };
  const addresses = Float64Array.from(
    new Set([...starts.keys(), ...code.regions.map(({ address }) => address)]),
  )
    .filter((address) => regionAt(code, address))
    .sort();
  const functions: NativeFunction[] = [];
  const add = (address: number, size: number, { name, ...start }: Start = {}): void => {
    functions.push({
      ...start,
      address,
      size,
      name: name || `sub_${address.toString(16)}`,
      isNamed: Boolean(name),
    });
  };
  for (const [index, address] of addresses.entries()) {
    if (functions.length >= MAX_FUNCTIONS) {
      notes.push(`Only the first ${MAX_FUNCTIONS.toLocaleString('en')} functions are listed.`);
      break;
    }
    const region = regionAt(code, address) as Region;
    const limit = Math.min(addresses[index + 1] ?? Infinity, region.address + region.bytes.length);
    const start = starts.get(address);
    const end = start ? Math.min(address + (start.size || Infinity), limit) : address;
    if (start) add(address, end - address, start);
    if (end < limit && !isPadding(region, end, limit)) add(end, limit - end);
  }
  return functions;
}
