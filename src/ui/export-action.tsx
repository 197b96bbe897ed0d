import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { Action } from './action';
import { alerts } from './alerts';

export function exportAction(run: () => void, disabled: boolean): Action {
  return { label: 'Export', icon: <ArrowDownloadRegular />, disabled, run };
}

export function announceExport(): void {
  alerts.info('The export has started. Its file is saved when it is ready.');
}
