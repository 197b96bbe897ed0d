/** The longest wait that another server can ask for. */
const MAX_SECONDS = 21_600;

/** The wait that a `Retry-After` header asks for. RFC 9110, section 10.2.3: seconds, or a date. */
export function parseWait(value = ''): number | undefined {
  const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(1, Math.ceil(seconds)), MAX_SECONDS);
}

export function retryAfterOf(headers: readonly { name: string; value: string }[]): number | undefined {
  return parseWait(headers.find(({ name }) => name === 'retry-after')?.value);
}

/** Whether the same request may fare better later. */
export const isPassingStatus = (status: number): boolean => status >= 500 || status === 408 || status === 429;
