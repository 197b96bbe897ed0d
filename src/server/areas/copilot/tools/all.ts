import type { Tool } from '../tool';
import { assetTools } from './assets';
import { candidateTools } from './candidates';
import { monitorTools } from './monitors';
import { scanTools } from './scans';
import { ticketTools } from './tickets';

/** Without a model, the first phrase that fits answers. */
export const tools: readonly Tool[] = [
  ...monitorTools,
  ...candidateTools,
  ...scanTools,
  ...ticketTools,
  ...assetTools,
];
