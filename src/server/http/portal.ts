import { createRequire } from 'node:module';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

export function builtFolder(name: string): string {
  return path.join(path.dirname(createRequire(import.meta.url).resolve('#built/glacis.js')), name);
}

/** Serves the built portal. Any other page address gets its entry page, since the router runs in the browser. */
export async function servePortal(app: FastifyInstance): Promise<void> {
  const root = builtFolder('portal');
  await app.register(fastifyStatic, {
    root,
    cacheControl: false,
    preCompressed: true,
    setHeaders(response, file) {
      const hashed = file.startsWith(path.join(root, 'assets', path.sep));
      response.setHeader('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(apis|assets)\//.test(request.url);
    return isPage
      ? reply.sendFile('index.html')
      : reply.code(404).send({ errors: [{ message: 'Not found.' }] });
  });
}
