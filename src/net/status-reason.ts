import { STATUS_CODES } from 'node:http';

/** The usual words after a status, such as `Not Found`. */
export const reasonOf = (status: number): string => STATUS_CODES[status] ?? '';
