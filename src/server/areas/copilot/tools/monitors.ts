import { z } from 'zod';
import { monitorPath } from '@/domain/monitor';
import { listMonitors } from '../../monitoring/service';
import { describeTiming } from '../../monitoring/timing';
import { LIST_SIZE, listing } from '../markdown';
import { anyOf, defineTool, SHOW } from '../tool';

const listMonitorsTool = defineTool({
  name: 'list_monitors',
  description: 'Lists the monitors, which scan assets on a schedule, and when each runs next.',
  permission: 'READ',
  input: z.object({}),
  examples: ['What are we monitoring?', 'List our monitors'],
  phrases: [
    {
      pattern: anyOf(
        '/monitors',
        `${SHOW}(?:monitors|monitoring(?: rules)?|scheduled scans)`,
        'what (?:are we monitoring|do we monitor|is monitored)',
      ),
      input: () => ({}),
    },
  ],
  async run(context) {
    return listing(
      await listMonitors(context, { numberElements: LIST_SIZE }),
      { noun: 'monitor' },
      (monitor) => {
        const next = `next at ${monitor.nextRunTime.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
        return {
          record: { label: monitor.name, path: monitorPath(monitor.id) },
          detail: `${describeTiming(monitor)}; ${monitor.paused ? 'paused' : next}`,
        };
      },
    );
  },
});

export const monitorTools = [listMonitorsTool];
