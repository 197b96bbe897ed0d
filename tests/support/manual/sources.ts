import { readdirSync, readFileSync } from 'node:fs';

let read: [file: string, text: string][] | undefined;

/** The text of each file of the product. */
export const productSources = () =>
  (read ??= ['src', 'portal']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /\.tsx?$|videos\/index\.json$/.test(file) && !/\.(gen|d)\.ts$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]));
