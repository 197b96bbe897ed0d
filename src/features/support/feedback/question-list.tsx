import { Button, makeStyles, ProgressBar } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import { Fragment, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { RATINGS } from '@/domain/feedback';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Fold } from '@/ui/fold';
import { EmptyState, Loaded } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { PagerIfNeeded } from '@/ui/table/pager';
import { formatDate } from '@/ui/time';
import { ResponseTable } from './response-table';

const QuestionsQuery = graphql(`
  query FeedbackQuestions($page: Int, $numberElements: Int) {
    feedbackQuestions(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      questions {
        id
        question
        questionType
        createdTime
        retiredTime
        responseCount
        ratingCounts
        averageRating
      }
    }
  }
`);

const RetireQuestion = graphql(`
  mutation RetireFeedbackQuestion($questionId: Int!) {
    retireFeedbackQuestion(questionId: $questionId) {
      question {
        id
      }
    }
  }
`);

type Question = ResultOf<typeof QuestionsQuery>['feedbackQuestions']['questions'][number];

const useStyles = makeStyles({
  bars: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 280px) auto',
    justifyContent: 'start',
    alignItems: 'center',
    gap: '2px 12px',
  },
});

function RatingBars({ question: { ratingCounts, responseCount } }: { question: Question }): ReactNode {
  return (
    <div className={useStyles().bars}>
      {RATINGS.toReversed().map((rating) => {
        const count = ratingCounts[rating - 1] ?? 0;
        return (
          <Fragment key={rating}>
            <Muted>{rating} of 5</Muted>
            <ProgressBar thickness="large" aria-label={`Rated ${rating}`} value={count} max={responseCount} />
            <span>{count}</span>
          </Fragment>
        );
      })}
    </div>
  );
}

function QuestionCard({ question }: { question: Question }): ReactNode {
  const { id, questionType, createdTime, retiredTime, responseCount, averageRating } = question;
  const retire = useGraphqlMutation(RetireQuestion, { success: 'Question retired' });
  const askToRetire = async (): Promise<void> => {
    const message = 'Nobody is asked it again. Its answers stay.';
    if (await confirm({ title: 'Retire this question?', message, confirmLabel: 'Retire' }))
      retire.mutate({ questionId: id });
  };
  const control = retiredTime ? (
    <Chip>Retired {formatDate(retiredTime)}</Chip>
  ) : (
    <Button size="small" onClick={() => void askToRetire()}>
      Retire
    </Button>
  );
  const facts = [
    `${questionType === 'RATING' ? 'Rating' : 'Free text'}, added ${formatDate(createdTime)}`,
    responseCount === 0 && 'No answers yet',
    averageRating && `Average ${averageRating.toFixed(1)} of 5`,
  ];
  return (
    <Section title={question.question} controls={control}>
      <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      {averageRating && <RatingBars question={question} />}
      {responseCount > 0 && (
        <Fold title="Answers" chips={<Chip>{responseCount}</Chip>}>
          <ResponseTable questionId={id} />
        </Fold>
      )}
    </Section>
  );
}

export function QuestionList({ view }: { view: ListView }): ReactNode {
  const variables = { page: view.page, numberElements: view.pageSize };
  return (
    <Loaded query={useGraphql(QuestionsQuery, variables, { keepPrevious: true })}>
      {({ feedbackQuestions: { pageInfo, questions } }) =>
        pageInfo.count === 0 ? (
          <Section>
            <EmptyState title="No questions yet">Until you add one, nobody is asked for feedback.</EmptyState>
          </Section>
        ) : (
          <Stack gap={12}>
            {questions.map((question) => (
              <QuestionCard key={question.id} question={question} />
            ))}
            <PagerIfNeeded view={view} count={pageInfo.count} />
          </Stack>
        )
      }
    </Loaded>
  );
}
