import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import type { Question, Verdict } from '@/domain/affected';

export const AnswerQuery = graphql(`
  query AreWeAffected(
    $question: AffectedQuestion!
    $verdicts: [AffectedVerdict!]
    $search: String
    $page: Int
    $numberElements: Int
  ) {
    areWeAffected(
      question: $question
      verdicts: $verdicts
      search: $search
      page: $page
      numberElements: $numberElements
    ) {
      label
      aliases
      title
      summary
      riskRating
      gap
      notes
      mentionedProducts
      products {
        name
        packageId
        versions
        source
        isRecognised
      }
      affectedCount
      cannotTellCount
      notAffectedCount
      pageInfo {
        count
      }
      rows {
        verdict
        reason
        assetId
        assetName
        kind
        zone
        buildId
        build
        ownerName
        software
        evidence
        seenTime
        ticket {
          key
          status
        }
        rescan {
          id
          progress
        }
        isRescanWaiting
        rescanProblem
      }
    }
  }
`);

export type Answer = ResultOf<typeof AnswerQuery>['areWeAffected'];
export type AnswerRow = Answer['rows'][number];

/** All that the page's address says, but for the paging. */
export interface Asked {
  question: Question;
  verdict?: Verdict;
  search?: string;
}

export function countsOf(answer: Answer): Record<Verdict, number> {
  return {
    AFFECTED: answer.affectedCount,
    CANNOT_TELL: answer.cannotTellCount,
    NOT_AFFECTED: answer.notAffectedCount,
  };
}
