import { type RefObject, useEffect, useRef } from 'react';

/** For the handlers of a widget that is made once and outlives the render that made it. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  return latest;
}
