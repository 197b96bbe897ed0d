const BOUNDARY = 'glacis-form-boundary';

/** A form's values as a browser would post them. */
export function formBody(values: [string, string][], multipart = false): [type: string, body: string] {
  if (!multipart) return ['application/x-www-form-urlencoded', new URLSearchParams(values).toString()];
  const parts = values.map(
    ([name, value]) =>
      `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name.replace(/["\r\n]/g, encodeURIComponent)}"\r\n\r\n${value}\r\n`,
  );
  return [`multipart/form-data; boundary=${BOUNDARY}`, `${parts.join('')}--${BOUNDARY}--\r\n`];
}
