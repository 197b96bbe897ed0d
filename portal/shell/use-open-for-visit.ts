import { useEffect, useState } from 'react';
import { history } from '../web-host';

/** The open state of an overlay that any navigation closes. */
export function useOpenForVisit(): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  useEffect(() => history.subscribe(() => setOpen(false)), []);
  return [open, setOpen];
}
