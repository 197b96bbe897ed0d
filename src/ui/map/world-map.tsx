import 'leaflet/dist/leaflet.css';
import { makeStyles, tokens } from '@fluentui/react-components';
import { canvas, divIcon, type LatLngTuple, map as createMap, marker, polygon } from 'leaflet';
import { type ReactNode, useEffect, useRef } from 'react';
import { useColourScheme } from '../colour-scheme';
import { useLatest } from '../use-latest';
import { COUNTRIES } from './countries';

const LAND = {
  light: { fillColor: '#ffffff', color: '#c3cfd1' },
  dark: { fillColor: '#2a3638', color: '#4a5a5d' },
};
const WORLD: LatLngTuple[] = [
  [-56, -168],
  [74, 190],
];

const useStyles = makeStyles({
  map: {
    // Keeps Leaflet's own layers beneath menus and dialogs.
    isolation: 'isolate',
    borderRadius: tokens.borderRadiusMedium,
    '&.leaflet-container': { font: 'inherit', backgroundColor: 'light-dark(#e3eef2, #101a1f)' },
    '& .leaflet-bar a': {
      color: tokens.colorNeutralForeground1,
      backgroundColor: tokens.colorNeutralBackground1,
      borderBottomColor: tokens.colorNeutralStroke2,
    },
    '& .leaflet-bar a:is(:hover, :focus, .leaflet-disabled)': {
      backgroundColor: tokens.colorNeutralBackground3,
    },
    '& .leaflet-bar a.leaflet-disabled': { color: tokens.colorNeutralForegroundDisabled },
    '& .leaflet-marker-icon': {
      display: 'grid',
      placeContent: 'center',
      borderRadius: '50%',
      fontSize: '11px',
      fontWeight: tokens.fontWeightSemibold,
      color: tokens.colorNeutralBackground1,
      backgroundColor: tokens.colorBrandForeground1,
      boxShadow: `0 0 0 3px color-mix(in srgb, ${tokens.colorBrandForeground1} 30%, transparent)`,
    },
  },
});

export interface Pin {
  latitude: number;
  longitude: number;
  label: string;
  /** Written on the pin, which grows with it. */
  count?: number;
}

export interface WorldMapProps {
  label: string;
  pins: readonly Pin[];
  height?: number | string;
  zoom?: number;
  /** With it, the map shows the whole world and can be moved. Without, it is a picture around the first pin. */
  onPick?: (index: number) => void;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Needs no tile server. It brings Leaflet and the country shapes with it, so use `LazyMap`. */
export function WorldMap({ label, pins, height = 50, zoom = 1, onPick }: WorldMapProps): ReactNode {
  const styles = useStyles();
  const container = useRef<HTMLDivElement>(null);
  const scheme = useColourScheme();
  const pick = useLatest(onPick);
  const interactive = onPick !== undefined;
  // Callers make their pins as they render, and the map must not start again each time.
  const pinsText = JSON.stringify(pins);

  useEffect(() => {
    if (!container.current) return;
    const shown = JSON.parse(pinsText) as Pin[];
    const map = createMap(container.current, {
      renderer: canvas(),
      attributionControl: false,
      zoomControl: interactive,
      keyboard: interactive,
      zoomAnimation: false,
      zoomSnap: 0.25,
      maxZoom: 8,
    });
    if (interactive) map.fitBounds(WORLD).setMinZoom(map.getZoom());
    else map.setView([shown[0]?.latitude ?? 0, shown[0]?.longitude ?? 0], zoom);
    polygon(COUNTRIES, { ...LAND[scheme], fillOpacity: 1, weight: 0.6, interactive: false }).addTo(map);
    for (const [index, { latitude, longitude, label: title, count }] of shown.entries()) {
      const size = count ? 24 + 4 * Math.log10(count) : 8;
      const icon = divIcon({
        className: '',
        iconSize: [size, size],
        html: count ? compact.format(count) : '',
      });
      const pin = marker([latitude, longitude], { icon, title, interactive, keyboard: interactive }).addTo(
        map,
      );
      if (interactive) pin.getElement()?.setAttribute('aria-label', title);
      pin.on('click', () => pick.current?.(index));
      pin.on('keypress', ({ originalEvent }) => originalEvent.key === 'Enter' && pick.current?.(index));
    }
    return () => void map.remove();
  }, [pinsText, zoom, scheme, interactive, pick]);

  return (
    <div
      ref={container}
      role={interactive ? 'group' : 'img'}
      aria-label={label}
      className={styles.map}
      style={{ height, pointerEvents: interactive ? undefined : 'none' }}
    />
  );
}
