import type { Area } from '../../area';

export const discovery: Area = {};
