import { alerts } from './alerts';

/** A page served over plain HTTP has no `navigator.clipboard`, but may still answer a copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('copy', fill, true);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill, true);
  return copied;
}

/** Whether the text was copied. An alert says so if it was not. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (copyByCommand(text)) return true;
    alerts.error('The browser did not allow copying. Select the text and copy it by hand.');
    return false;
  }
}
