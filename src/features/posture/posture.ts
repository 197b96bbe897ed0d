import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const FigureFragment = graphql(`
  fragment Figure on Figure {
    count
    path
  }
`);

const RatingFragment = graphql(
  `
    fragment RatingFigures on PostureRating {
      riskRating
      open {
        ...Figure
      }
      overdue {
        ...Figure
      }
      dueSoon {
        ...Figure
      }
      unassigned {
        ...Figure
      }
      fixed {
        ...Figure
      }
      openWithinSlo {
        ...Figure
      }
      fixedOnTime {
        ...Figure
      }
      fixedLate {
        ...Figure
      }
      sloCompliance
      medianDaysToFix
    }
  `,
  [FigureFragment],
);

export const StandingQuery = graphql(
  `
    query PostureStanding($from: String, $to: String) {
      posture(from: $from, to: $to) {
        from
        to
        remediation {
          all {
            ...RatingFigures
          }
          byRating {
            ...RatingFigures
          }
          exceptions {
            ...Figure
          }
          reopened {
            ...Figure
          }
          reopenRate
        }
        thisWeek {
          opened {
            ...Figure
          }
          openedCriticalOrHigh {
            ...Figure
          }
          fixed {
            ...Figure
          }
          verified {
            ...Figure
          }
          dismissed {
            ...Figure
          }
          reopened {
            ...Figure
          }
          becameOverdue {
            ...Figure
          }
          scans {
            ...Figure
          }
          failedScans {
            ...Figure
          }
        }
      }
    }
  `,
  [FigureFragment, RatingFragment],
);

export const HistoryQuery = graphql(
  `
    query PostureHistory($from: String, $to: String) {
      posture(from: $from, to: $to) {
        from
        to
        step
        trend {
          openAtStart {
            ...Figure
          }
          points {
            from
            to
            opened {
              ...Figure
            }
            fixed {
              ...Figure
            }
            open {
              ...Figure
            }
            openByRating {
              riskRating
              open {
                ...Figure
              }
            }
          }
        }
        scanCalendar {
          day
          scans {
            ...Figure
          }
          failedScans {
            ...Figure
          }
        }
      }
    }
  `,
  [FigureFragment],
);

export type Figure = ResultOf<typeof FigureFragment>;
export type RatingFigures = ResultOf<typeof RatingFragment>;
export type Standing = ResultOf<typeof StandingQuery>['posture'];
export type History = ResultOf<typeof HistoryQuery>['posture'];
export type TrendPoint = History['trend']['points'][number];
