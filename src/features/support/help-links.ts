import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';

const HelpLinksQuery = graphql(`
  query HelpLinks {
    helpLinks {
      docs
      faq
      website
      social
    }
  }
`);

export interface HelpLinks {
  docs: string;
  faq: string;
  website: string;
  social: readonly string[];
}

/** The operator's own links, or else the bundled manual. */
export function useHelpLinks(): HelpLinks {
  const set = useGraphql(HelpLinksQuery, {}, { guest: true, staleTime: Infinity }).data?.helpLinks;
  return {
    docs: set?.docs ?? '/docs',
    faq: set?.faq ?? '/docs/faq',
    website: set?.website ?? '/docs',
    social: set?.social ?? [],
  };
}
