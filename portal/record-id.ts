/** The number in a path segment, if it can be the id of a record. */
export function recordId(segment: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}$/.test(segment ?? '') ? Number(segment) : undefined;
}
