import type { StringPool } from './string-pool';

export type Value = string | number | boolean | { reference: number };

/** A `Res_value`. Undefined stands for `@null`. Colours, sizes and the like stay as their raw number. */
export function decodeValue(type: number, data: number, strings: StringPool): Value | undefined {
  switch (type) {
    case 0x00:
      return undefined;
    case 0x01:
    case 0x07:
      return data === 0 ? undefined : { reference: data };
    case 0x03:
      return strings.get(data);
    case 0x10:
      return data | 0;
    case 0x12:
      return data !== 0;
    default:
      return data;
  }
}
