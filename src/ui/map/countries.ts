import type { LatLngTuple } from 'leaflet';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json';

const ANTARCTICA = '010';

/** A ring that crosses the date line would be drawn as a streak across the world, so it runs on past 180°. */
function unwrapped(ring: number[][]): LatLngTuple[] {
  const longitudes = ring.map(([longitude = 0]) => longitude);
  const crosses = Math.max(...longitudes) - Math.min(...longitudes) > 300;
  return ring.map(([longitude = 0, latitude = 0]) => [
    latitude,
    crosses && longitude < 0 ? longitude + 360 : longitude,
  ]);
}

const topology = atlas as unknown as Topology<{ countries: GeometryCollection }>;

/** The outlines of Natural Earth, which is in the public domain: polygons, each a list of rings. */
export const COUNTRIES: LatLngTuple[][][] = feature(topology, topology.objects.countries)
  .features.filter(({ id }) => id !== ANTARCTICA)
  .flatMap(({ geometry }) => {
    if (geometry.type === 'Polygon') return [geometry.coordinates];
    return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
  })
  .map((rings) => rings.map(unwrapped));
