import type { Tool } from '../tool';
import { assetTools } from './assets';
import { monitorTools } from './monitors';
import { scanTools } from './scans';
import { ticketTools } from './tickets';

/** Without a model, the first phrase that fits answers. */
export const tools: readonly Tool[] = [...monitorTools, ...scanTools, ...ticketTools, ...assetTools];
