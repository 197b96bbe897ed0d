import type { ReactNode } from 'react';
import { CopilotView } from '@/features/copilot/copilot-view';
import { useShownTarget } from './shown-target';

export function CopilotTab(): ReactNode {
  return <CopilotView context={{ page: '/', host: useShownTarget()?.host }} />;
}
