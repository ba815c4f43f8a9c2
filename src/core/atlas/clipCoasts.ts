import { geoArea, geoEquirectangular, geoPath } from 'd3-geo';
import type { FeatureCollection, MultiPolygon } from 'geojson';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import land from 'world-atlas/land-10m.json';
import type { LonLat } from '../gap';
import type { Bounds } from './place';

/**
 * Natural Earth's land (public domain), without points that are within a step of the last one kept.
 * It brings the whole world's coasts with it, so only tools and precomputed modules may import it.
 */
export function clipCoasts(bounds: Bounds, leastStepDeg: number): LonLat[][] {
  const rings: LonLat[][] = [];
  const rounded = (x: number, y: number): LonLat => [+x.toFixed(3), -y.toFixed(3)];
  const collector = {
    moveTo: (x: number, y: number) => void rings.push([rounded(x, y)]),
    lineTo(x: number, y: number) {
      const ring = rings[rings.length - 1];
      const [lastLon, lastLat] = ring[ring.length - 1];
      if (Math.hypot((x - lastLon) / 2, y + lastLat) >= leastStepDeg) ring.push(rounded(x, y));
    },
    beginPath: () => undefined,
    closePath: () => undefined,
    arc: () => undefined,
  };
  const degrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .precision(0)
    .clipExtent([
      [bounds.westDeg, -bounds.northDeg],
      [bounds.eastDeg, -bounds.southDeg],
    ]);
  const topology = land as unknown as Topology;
  const { features } = feature(topology, topology.objects.land) as FeatureCollection<MultiPolygon>;
  // A few islets are wound backward, which on a sphere makes them all the rest of the world.
  const coordinates = features
    .flatMap(({ geometry }) => geometry.coordinates)
    .filter((polygon) => geoArea({ type: 'Polygon', coordinates: polygon }) < 2 * Math.PI);
  geoPath(degrees, collector)({ type: 'MultiPolygon', coordinates });
  return rings.filter((ring) => ring.length >= 4);
}
