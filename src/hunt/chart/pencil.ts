import type { Contact } from '../contacts';
import type { Truth } from '../hunt';
import { between, distanceNm, gridBearingDeg, spotAt, type Spot } from '../plane';
import { isShipOrder, sensorOf, deploymentsOf, type Action, type Search } from '../search';
import type { Sensor } from '../sensors';
import type { HuntGame } from '../game';
import { ACTIONS, HUNT, SENSORS } from '../tuning';
import { errorText } from '../words';
import { faded, INKS, type Ink, type Marks, type Nib } from './marks';

const SENSOR_INKS: Readonly<Record<Sensor['kind'], Ink>> = {
  line: INKS.buoys,
  circle: INKS.buoys,
  box: INKS.aircraft,
  dip: INKS.helicopter,
  array: INKS.ship,
  network: INKS.print,
};
/** A hull's outline, ahead and abeam of its middle. */
const HULL_PX = [
  [12, 0],
  [4, 4],
  [-9, 3.5],
  [-9, -3.5],
  [4, -4],
  [12, 0],
];
const BEARING_LINE_NM = 70;
/** A contact fades over this long, to a trace. */
const CONTACT_FADE_HOURS = 6;

/** Returns a place at its edge, for its label. */
function drawPattern(marks: Marks, sensor: Sensor, nib: Nib): Spot {
  const { kind, gridDeg } = sensor;
  if (kind === 'line') {
    const { buoys, lengthNm } = SENSORS.line;
    const [first, last] = [-0.5, 0.5].map((share) => spotAt(sensor, gridDeg, share * lengthNm));
    marks.path([first, last], { ...nib, ink: faded(nib.ink, 0.7) });
    for (let buoy = 0; buoy < buoys; buoy++)
      marks.dot(between(first, last, buoy / (buoys - 1)), 1.9, nib.ink);
    return first.yNm < last.yNm ? first : last;
  }
  if (kind === 'box') {
    const cornerNm = SENSORS.box.sideNm / Math.SQRT2;
    marks.path(
      [45, 135, 225, 315, 45].map((turn) => spotAt(sensor, gridDeg + turn, cornerNm)),
      nib,
    );
    return spotAt(sensor, gridDeg + 180, SENSORS.box.sideNm / 2);
  }
  const { radiusNm } = kind === 'dip' ? SENSORS.dip : SENSORS.circle;
  marks.ring(sensor, radiusNm, nib, 0.1);
  const { buoys } = SENSORS.circle;
  // Set out like a sunflower's seeds, which covers a disc evenly.
  for (let buoy = 0; kind === 'circle' && buoy < buoys; buoy++)
    marks.dot(
      spotAt(sensor, 137.5 * buoy, 0.85 * radiusNm * Math.sqrt((buoy + 0.5) / buoys)),
      1.4,
      nib.ink,
    );
  return spotAt(sensor, 180, radiusNm);
}

function drawContact(marks: Marks, contact: Contact, ageHours: number, verdict: string): void {
  const isFresh = ageHours < HUNT.turnHours;
  const ink = faded(INKS.contact, Math.max(0.22, 1 - ageHours / CONTACT_FADE_HOURS));
  const nib = { ink, widthPx: isFresh ? 1.8 : 1.1 };
  let top: Spot;
  if (contact.kind === 'array') {
    if (!isFresh) return;
    const [left, right] = [-2, 2].map((errors) =>
      spotAt(contact, contact.gridDeg + errors * SENSORS.array.errorDeg, BEARING_LINE_NM),
    );
    marks.path([left, contact, right], { ink, widthPx: 1.1, dashPx: 4 });
    top = between(left, right, 0.5);
    marks.path([contact, top], nib);
  } else {
    const radiusNm = 2 * SENSORS[contact.kind].errorNm;
    marks.cross(contact, 2, 45, nib);
    if (ageHours < CONTACT_FADE_HOURS) marks.ring(contact, radiusNm, nib);
    top = spotAt(contact, 0, radiusNm);
  }
  if (isFresh) marks.note(top, `${verdict} ${errorText(contact)}`, INKS.contact, -10);
}

function drawAttack(marks: Marks, aim: Spot, nib: Nib): void {
  marks.ring(aim, ACTIONS.attack.radiusNm, nib, 0.15);
  marks.cross(aim, 1.5 * ACTIONS.attack.radiusNm, 0, {
    ink: faded(INKS.ship, nib.ink[3]),
    widthPx: 1,
  });
}

/** The track so far, and the hull at its head. Returns where that is. */
function drawHull(
  marks: Marks,
  track: readonly Spot[],
  hour: number,
  nib: Nib,
  nmPerPx: number,
): Spot {
  const whole = Math.floor(hour);
  const place = between(track[whole], track[Math.ceil(hour)], hour - whole);
  const sailed = [...track.slice(0, whole + 1), place];
  marks.path(sailed, { ...nib, ink: faded(nib.ink, 0.75) });
  const astern = sailed.findLast((spot) => distanceNm(spot, place) > 0.01);
  const headingDeg = astern ? gridBearingDeg(astern, place) : 0;
  const outline = HULL_PX.map(([ahead, abeam]) =>
    spotAt(spotAt(place, headingDeg, ahead * nmPerPx), headingDeg + 90, abeam * nmPerPx),
  );
  marks.path(outline, { ink: nib.ink, widthPx: 1.8 });
  marks.dot(place, 1.5, nib.ink);
  return place;
}

/** The search as it stood at this hour, which may have a fraction. With the truth, as the review shows it. */
export function drawHistory(
  marks: Marks,
  { search, plots }: HuntGame,
  hour: number,
  nmPerPx: number,
  truth: Truth | null,
): void {
  for (const sensor of search.sensors.filter(({ fromHour }) => fromHour <= hour)) {
    const [ink, leftHours] = [SENSOR_INKS[sensor.kind], Math.ceil(sensor.untilHour - hour)];
    if (leftHours > 0)
      marks.note(drawPattern(marks, sensor, { ink, widthPx: 1.6 }), `${leftHours} h`, ink, 11);
    else drawPattern(marks, sensor, { ink: faded(ink, truth ? 0.3 : 0.14), widthPx: 1 });
  }
  for (const miss of search.misses.filter((each) => each.hour <= hour))
    drawAttack(marks, miss, { ink: faded(INKS.danger, 0.6), widthPx: 1.3 });
  for (const contact of search.contacts.filter((each) => each.hour <= hour)) {
    const roll = truth?.hours[contact.hour].rolls.find((each) => each.contact === contact);
    const verdict = roll ? `${roll.isTrue ? 'True' : 'False'} contact` : 'Contact';
    drawContact(marks, contact, hour - contact.hour, verdict);
  }
  const track = plots.map(({ ship }) => ship);
  const ship = drawHull(marks, track, hour, { ink: INKS.ship, widthPx: 1 }, nmPerPx);
  marks.note(ship, 'Your ship', INKS.ship, 21);
  if (truth) drawTruth(marks, truth, hour, nmPerPx);
}

function drawTruth(marks: Marks, { hours, attacks }: Truth, hour: number, nmPerPx: number): void {
  const track = hours.map(({ submarine }) => submarine);
  marks.path(track, { ink: faded(INKS.truth, 0.6), widthPx: 1.2, dashPx: 3 });
  for (const spot of track) marks.dot(spot, 1.8, INKS.truth);
  for (const hit of attacks.filter((each) => each.isHit && each.hour <= hour))
    drawAttack(marks, hit, { ink: INKS.danger, widthPx: 2.4 });
  const boat = drawHull(marks, track, hour, { ink: INKS.truth, widthPx: 2.4 }, nmPerPx);
  const { speedKt, isHiding } = hours[Math.ceil(hour)];
  marks.note(boat, `Submarine, ${isHiding ? 'hiding' : `${speedKt} kt`}`, INKS.truth, 24);
}

export type Standing = 'queued' | 'previewed' | 'refused';

/** An action that has not happened yet. */
export function drawAction(marks: Marks, search: Search, action: Action, standing: Standing): void {
  const nibOf = (ink: Ink): Nib => ({
    ink: standing === 'refused' ? faded(INKS.print, 0.7) : ink,
    widthPx: 1.8,
    dashPx: standing === 'queued' ? 0 : 4,
  });
  const sensor = sensorOf(action, search.hour);
  if (sensor) drawPattern(marks, sensor, nibOf(SENSOR_INKS[sensor.kind]));
  else if (isShipOrder(action.kind)) {
    const track = deploymentsOf(search, [action], HUNT.turnHours).map(({ ship }) => ship);
    marks.path([search.ship, ...track], nibOf(INKS.ship));
    marks.dot(track[track.length - 1], 3.5, nibOf(INKS.ship).ink);
  } else drawAttack(marks, action, nibOf(INKS.danger));
}

export function drawHelicopterReach(marks: Marks, ship: Spot): void {
  marks.ring(
    ship,
    SENSORS.dip.reachFromShipNm,
    { ink: faded(INKS.helicopter, 0.7), widthPx: 1.1, dashPx: 5 },
    0.07,
  );
}
