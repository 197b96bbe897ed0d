import { archiveName, EXTENSION_BROWSERS } from '@/domain/pairing';
import type { Area } from '../../area';
import { builtFolder } from '../../http/portal';
import './inspection-graphql';
import { landInspection } from './inspection-service';
import './pairing-graphql';
import './site-graphql';

export const extension: Area = {
  jobs: [landInspection],
  routes(app) {
    // The builds hold no address and no secret, so a plain link can fetch them.
    for (const name of EXTENSION_BROWSERS.map(archiveName)) {
      app.get(`/apis/extension/${name}`, (_request, reply) => reply.sendFile(name, builtFolder('extension')));
    }
  },
};
