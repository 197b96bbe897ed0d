import type { UseQueryResult } from '@tanstack/react-query';
import { graphql } from '@/api/graphql';
import type { ExploredScan } from '../explored-scan';
import { ListingFields } from '../listing/listing-fields';
import { useIdePages } from '../use-ide-pages';

const FilesQuery = graphql(`
  query IdeFiles($scanId: Int!, $page: Int!) {
    scan(scanId: $scanId) {
      ide {
        files(page: $page, numberElements: 10000) {
          pageInfo {
            numPages
          }
          files {
            path
            size
          }
        }
      }
    }
  }
`);

export const FileQuery = graphql(
  `
    query IdeFile($scanId: Int!, $path: String!, $part: String, $raw: Boolean) {
      scan(scanId: $scanId) {
        ide {
          file(path: $path) {
            id
            path
            size
            view(part: $part, raw: $raw) {
              kind
              image
              parts
              notes
              listing {
                ...ListingFields
              }
            }
          }
        }
      }
    }
  `,
  [ListingFields],
);

export const FileBytesQuery = graphql(`
  query IdeFileBytes($scanId: Int!, $path: String!, $offset: Int!, $length: Int!) {
    scan(scanId: $scanId) {
      ide {
        file(path: $path) {
          content(offset: $offset, length: $length)
        }
      }
    }
  }
`);

export interface AppFile {
  path: string;
  size: number;
}

export function useFiles(scan: ExploredScan): UseQueryResult<AppFile[]> {
  return useIdePages(
    FilesQuery,
    scan.id,
    ({ scan: { ide } }) => ({ rows: ide.files.files, pages: ide.files.pageInfo.numPages }),
    scan.ide.hasApp,
  );
}
