// Universal Binary JSON, draft 12 (ubjson.org). It uses nothing that browsers lack.
import { UbjsonDecoder, type UbjsonLimits } from './ubjson-decoder';
import { UbjsonEncoder } from './ubjson-encoder';

const DEFAULT_LIMITS: UbjsonLimits = { maxDepth: 256, maxValues: 2_000_000 };

/** Treats values as `JSON.stringify` does, but also takes a `bigint`, and writes a `Uint8Array` as bytes. */
export function encodeUbjson(value: unknown): Uint8Array<ArrayBuffer> {
  return new UbjsonEncoder().encode(value);
}

/**
 * An array typed as uint8 becomes a `Uint8Array`, and an integer that a number cannot hold exactly a
 * `bigint`. Damaged input, and input past a limit, throws a `SyntaxError` that names the cause.
 */
export function decodeUbjson(bytes: Uint8Array, limits: Partial<UbjsonLimits> = {}): unknown {
  return new UbjsonDecoder(bytes, { ...DEFAULT_LIMITS, ...limits }).decode();
}
