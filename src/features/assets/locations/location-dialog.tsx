import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { FormDialog } from '@/ui/form-dialog';
import { outsideOf } from '../tree';
import { TreeSelect } from '../tree-select';
import { coordinatesOf, type Location, useLocations } from './locations';

const CreateLocation = graphql(`
  mutation CreateLocation($location: AssetLocationInput!) {
    createAssetLocation(assetLocations: [$location]) {
      __typename
    }
  }
`);

const UpdateLocation = graphql(`
  mutation UpdateLocation($location: AssetLocationInput!) {
    updateAssetLocation(assetLocations: [$location]) {
      __typename
    }
  }
`);

const COORDINATES = /^(?:([+-]?\d+(?:\.\d+)?)[,; ]+([+-]?\d+(?:\.\d+)?))?$/;

interface LocationDialogProps {
  /** Without an id, it is what a new location starts from. */
  location: Partial<Location>;
  onClose: () => void;
}

export function LocationDialog({ location, onClose }: LocationDialogProps): ReactNode {
  const { id, name = '', address = '', parent } = location;
  const [draft, setDraft] = useState({ name, address, parentId: parent?.id ?? null });
  const [coordinates, setCoordinates] = useState(coordinatesOf(location));
  const [tried, setTried] = useState(false);
  const set = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });
  const create = useGraphqlMutation(CreateLocation, {
    quiet: true,
    success: 'Location created',
    onSuccess: onClose,
  });
  const update = useGraphqlMutation(UpdateLocation, {
    quiet: true,
    success: 'Location updated',
    onSuccess: onClose,
  });
  const { mutate, isPending, error } = id ? update : create;
  const degrees = COORDINATES.exec(coordinates.trim());
  const save = (): void => {
    setTried(true);
    if (!degrees) return;
    const [latitude, longitude] = [degrees[1], degrees[2]].map((text) => (text ? Number(text) : null));
    mutate({ location: { ...draft, id, latitude, longitude } });
  };
  return (
    <FormDialog
      title={id ? 'Edit location' : 'New location'}
      submitLabel="Save"
      pending={isPending}
      error={error}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name">
        <Input value={draft.name} onChange={(_event, { value }) => set({ name: value })} />
      </Field>
      <Field label="Parent">
        <TreeSelect
          tree={outsideOf(useLocations().data ?? [], id)}
          none="None"
          value={draft.parentId}
          onChange={(parentId) => set({ parentId })}
        />
      </Field>
      <Field label="Address">
        <Input value={draft.address} onChange={(_event, { value }) => set({ address: value })} />
      </Field>
      <Field
        label="Coordinates"
        hint="With them, its assets appear on the map."
        validationMessage={
          tried && !degrees ? 'Give latitude and longitude in degrees, such as 50.11, 8.68.' : undefined
        }
      >
        <Input
          placeholder="Latitude, longitude"
          value={coordinates}
          onChange={(_event, { value }) => setCoordinates(value)}
        />
      </Field>
    </FormDialog>
  );
}
