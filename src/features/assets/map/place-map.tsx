import type { ReactNode } from 'react';
import { LazyMap } from '@/ui/map/lazy-map';
import type { AssetRow } from '../asset-queries';

type Place = AssetRow['geolocations'][number];

export function placeName({ city, country }: Pick<Place, 'city' | 'country'>): string {
  return [city, country].filter(Boolean).join(', ');
}

/** A picture of where an address is. It has a pin only if the city or the country is known. */
export function PlaceMap({
  place,
  height,
  zoom,
}: {
  place: Place;
  height?: number;
  zoom?: number;
}): ReactNode {
  const { latitude, longitude } = place;
  const label = placeName(place);
  const pins = label && latitude !== null && longitude !== null ? [{ latitude, longitude, label }] : [];
  return <LazyMap label={`Map: ${label || 'place unknown'}`} pins={pins} height={height} zoom={zoom} />;
}
