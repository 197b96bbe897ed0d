import type { Area } from '../../area';

export const credentials: Area = {};
