import { Button, Checkbox } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { LEARNING_PATH } from '@/domain/learning';
import { alerts } from '@/ui/alerts';
import { CheckItem, CheckList } from '@/ui/check-list';
import { Section, Stack } from '@/ui/detail-frame';
import { Link, useAnchor } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { ProgressLine } from '@/ui/progress-line';
import { ErrorState, LoadingState } from '@/ui/states';

const TasksQuery = graphql(`
  query OnboardingTasks {
    onboardingTasks {
      completedTasks
      totalTasks
      tasks {
        taskId
        title
        subtitle
        category
        isComplete
        isDisabled
        checkboxText
        linkToDocumentation
        action {
          name
          path
        }
      }
    }
  }
`);

const UpdateTask = graphql(`
  mutation UpdateOnboardingTask($taskId: String!, $isDisabled: Boolean!) {
    updateOnboardingTaskCompletionState(taskId: $taskId, isDisabled: $isDisabled) {
      onboardingTaskCompletionState {
        isDisabled
      }
    }
  }
`);

type Task = ResultOf<typeof TasksQuery>['onboardingTasks']['tasks'][number];

function TaskItem({ task, isNext }: { task: Task; isNext: boolean }): ReactNode {
  const { taskId, title, subtitle, isComplete, checkboxText, linkToDocumentation, action } = task;
  const anchor = useAnchor();
  const [chosen, setChosen] = useState<boolean>();
  const update = useGraphqlMutation(UpdateTask, {
    quiet: true,
    failure: 'Error updating the onboarding task',
  });
  const skipped = chosen ?? task.isDisabled;
  if (chosen === task.isDisabled && !update.isPending) setChosen(undefined);

  const skip = (isDisabled: boolean): void => {
    const fail = (message: string): void => {
      setChosen(undefined);
      alerts.error(message);
    };
    setChosen(isDisabled);
    update.mutate(
      { taskId, isDisabled },
      {
        onError: ({ message }) => fail(message),
        onSuccess: ({ updateOnboardingTaskCompletionState: result }) =>
          result.onboardingTaskCompletionState ??
          fail(`Something went wrong while updating the onboarding task ${taskId}`),
      },
    );
  };

  return (
    <CheckItem
      state={isComplete ? 'done' : skipped ? 'skipped' : 'open'}
      title={title}
      description={
        <>
          {subtitle}{' '}
          <Link to={linkToDocumentation} appearance="inline" aria-label={`Docs: ${title}`}>
            Docs
          </Link>
        </>
      }
    >
      {!isComplete && (
        <Checkbox
          label={checkboxText}
          aria-label={`${checkboxText}: ${title}`}
          checked={skipped}
          onChange={() => skip(!skipped)}
        />
      )}
      <Button
        as="a"
        role="link"
        appearance={isNext ? 'primary' : 'secondary'}
        style={{ minWidth: 164 }}
        {...anchor(action.path)}
      >
        {action.name}
      </Button>
    </CheckItem>
  );
}

export function TaskList(): ReactNode {
  const { data, error, refetch } = useGraphql(TasksQuery, {}, { failure: 'Error fetching onboarding tasks' });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  const { tasks, completedTasks, totalTasks } = data.onboardingTasks;
  const next = tasks.find(({ isComplete, isDisabled }) => !isComplete && !isDisabled);
  return (
    <Stack>
      <ProgressLine done={completedTasks} total={totalTasks} what="tasks done" />
      {!next && (
        <Notice type="success">
          Nothing is left to do here. The{' '}
          <Link to={LEARNING_PATH} appearance="inline">
            Learning Center
          </Link>{' '}
          goes deeper.
        </Notice>
      )}
      {[...new Set(tasks.map(({ category }) => category))].map((category) => (
        <Section key={category} title={category}>
          <CheckList>
            {tasks
              .filter((task) => task.category === category)
              .map((task) => (
                <TaskItem key={task.taskId} task={task} isNext={task === next} />
              ))}
          </CheckList>
        </Section>
      ))}
    </Stack>
  );
}
