import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { useRef, useState } from 'react';
import { useHost } from './host-context';
import { upload } from './upload';
import type { MutationOptions } from './use-graphql';

export type Upload<Result, Variables> = UseMutationResult<Result, Error, Variables> & {
  /** From 0 to 1. */
  progress: number;
  /** Stops sending, and leaves no error behind. */
  cancel: () => void;
};

/** `useGraphqlMutation` for variables that hold files. */
export function useUpload<Result, Variables>(
  document: TadaDocumentNode<Result, Variables>,
  { success, quiet, onSuccess }: Omit<MutationOptions<NoInfer<Result>, NoInfer<Variables>>, 'failure'> = {},
): Upload<Result, Variables> {
  const host = useHost();
  const [progress, setProgress] = useState(0);
  const controller = useRef<AbortController>(undefined);
  const mutation = useMutation<Result, Error, Variables>({
    mutationFn: (variables) => {
      controller.current = new AbortController();
      setProgress(0);
      return upload(host, document, variables, {
        signal: controller.current.signal,
        onProgress: setProgress,
      });
    },
    meta: { success, quiet },
    onSuccess,
  });
  const cancel = (): void => {
    controller.current?.abort();
    mutation.reset();
  };
  return { ...mutation, progress, cancel };
}
