import type { Host } from './host';
import { send } from './transport';

/** RFC 6266: the encoded form wins over the plain one. */
function fileNameOf(disposition: string | null): string | undefined {
  const encoded = disposition?.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  if (encoded) return decodeURIComponent(encoded);
  const [, quoted, bare] = disposition?.match(/filename=(?:"([^"]+)"|([^;]+))/i) ?? [];
  return quoted ?? bare;
}

/** Saves a file that the server gives only to a signed-in user. */
export async function downloadFile(host: Host, path: string, fallbackName: string): Promise<void> {
  const response = await send(host, path);
  const name = fileNameOf(response.headers.get('Content-Disposition')) ?? fallbackName;
  host.download(await response.blob(), name);
}

/** `Host.download` for anywhere that has a page. */
export function saveThroughPage(content: Blob, fileName: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(content);
  anchor.download = fileName;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
