import { separationDeg, turnDeg, wrapDeg, radToDeg } from '../../core/angles';
import { angularHeightDeg, rangeByHeightM, stadimeterErrorShare } from '../../core/horizon';
import { clamp, roundToStep } from '../../core/numbers';
import type { ShipSighting } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { OPTICS } from '../../core/tuning/sea';
import { SPLIT } from '../../core/tuning/stations';
import { bearingText } from '../../core/words';
import type { SplitCommand } from '../commands';
import { say } from '../crew/calls';
import { IMPOSSIBILITIES } from '../conn/duties';
import type { Duties } from '../duty';
import type { Stations, View } from '../state';
import { takeFix } from './duties';

/** As the eye finds them: within this share the two images touch, and within the second they nearly do. */
const [TOUCHING_SHARE, NEAR_SHARE] = [0.015, 0.12];
/** The recognition manual's columns are this far apart. */
const ASPECT_STEP_DEG = 30;

/** The ship nearest the wire, if her hull lies on it or close to it. */
export function shipOnWire({ periscope }: View): ShipSighting | undefined {
  const isOnWire = ({ bearingDeg, rangeM, shipClass }: ShipSighting): boolean => {
    const halfLengthDeg = radToDeg(SHIP_CLASSES[shipClass].lengthM / 2 / rangeM);
    return (
      separationDeg(bearingDeg, periscope.bearingDeg) < halfLengthDeg + OPTICS.stadimeterWithinDeg
    );
  };
  const offDeg = ({ bearingDeg }: ShipSighting): number =>
    separationDeg(bearingDeg, periscope.bearingDeg);
  return periscope.optics?.ships
    .filter(isOnWire)
    .sort((first, second) => offDeg(first) - offDeg(second))[0];
}

/** It trusts the class that is set, and knows nothing of the ship. */
export function splitRangeM({ periscope: { split, optics } }: View): number {
  const { mastheadM } = SHIP_CLASSES[split.shipClass];
  return rangeByHeightM(optics?.eyeHeightM ?? 0, mastheadM, split.angleDeg);
}

export function bowAngleText(angleDeg: number): string {
  if (angleDeg === 0 || Math.abs(angleDeg) === 180) return String(Math.abs(angleDeg));
  return `${angleDeg > 0 ? 'starboard' : 'port'} ${Math.abs(angleDeg)}`;
}

/** How far the image's waterline stands over the masthead of the ship on the wire, as a share of her height. */
export function imageOverShare(view: View): number | null {
  const { optics, split } = view.periscope;
  const ship = shipOnWire(view);
  if (!optics || !ship) return null;
  const { mastheadM } = SHIP_CLASSES[ship.shipClass];
  return split.angleDeg / angularHeightDeg(optics.eyeHeightM, mastheadM, ship.rangeM) - 1;
}

/** What the eyepiece shows, for those who cannot see it. */
export function splitPictureText(view: View): string {
  const [ship, overShare] = [shipOnWire(view), imageOverShare(view)];
  if (!ship || overShare === null) return 'No ship on the wire.';
  const gap = `${Math.abs(overShare) < NEAR_SHARE ? 'just' : 'well'} ${overShare > 0 ? 'above' : 'below'}`;
  const aspectDeg = roundToStep(turnDeg(ship.headingDeg, ship.bearingDeg + 180), ASPECT_STEP_DEG);
  const looks = `She looks like the manual's ${ship.shipClass}, at about ${bowAngleText(aspectDeg)}.`;
  return `The image stands ${Math.abs(overShare) < TOUCHING_SHARE ? 'on' : gap} her masthead. ${looks}`;
}

function setAngle({ periscope }: Stations, angleDeg: number): void {
  periscope.split.angleDeg = clamp(angleDeg, SPLIT.leastDeg, SPLIT.mostDeg);
}

function setBowAngle({ periscope }: Stations, angleDeg: number): void {
  periscope.split.bowAngleDeg = roundToStep(turnDeg(0, angleDeg), SPLIT.bowStepDeg);
}

const noShip = (view: View): string | null =>
  shipOnWire(view) ? null : 'No ship on the wire, sir.';
const aye = (): string => 'Aye, sir.';

export const SPLIT_DUTIES: Duties<SplitCommand> = {
  'split-image': {
    man: 'coxswain',
    act({ periscope: { split } }) {
      split.isIn = !split.isIn;
    },
    reply: ({ periscope }) => (periscope.split.isIn ? 'Split image in.' : 'Split image out.'),
  },
  'set-split': {
    man: 'coxswain',
    act(stations, { shipClass, angleDeg, bowAngleDeg }) {
      if (shipClass !== undefined) stations.periscope.split.shipClass = shipClass;
      if (angleDeg !== undefined) setAngle(stations, angleDeg);
      if (bowAngleDeg !== undefined) setBowAngle(stations, bowAngleDeg);
    },
    reply: aye,
  },
  'nudge-split': {
    man: 'coxswain',
    act: (stations, { steps }) =>
      setAngle(stations, stations.periscope.split.angleDeg * SPLIT.stepRatio ** steps),
    reply: aye,
  },
  'nudge-bow-angle': {
    man: 'coxswain',
    act: (stations, { by }) =>
      setBowAngle(stations, stations.periscope.split.bowAngleDeg + by * SPLIT.bowStepDeg),
    reply: aye,
  },
  'read-split': {
    man: 'coxswain',
    objection: noShip,
    act(stations) {
      const { bearingDeg, split } = stations.periscope;
      const rangeM = splitRangeM(stations);
      takeFix(
        stations,
        { bearingDeg, rangeM, shipClass: split.shipClass },
        stadimeterErrorShare(rangeM),
      );
    },
    reply: () => 'Mark!',
  },
  'call-bow-angle': {
    man: 'fire-control',
    objection: (view) =>
      view.fireControl.tdc.hasTarget ? noShip(view) : IMPOSSIBILITIES['no-target'],
    act(stations) {
      const { bearingDeg, split } = stations.periscope;
      const courseDeg = wrapDeg(bearingDeg + 180 - split.bowAngleDeg);
      stations.fireControl.tdc.target.headingDeg = courseDeg;
      const text = `Angle on the bow ${bowAngleText(split.bowAngleDeg)}. Course ${bearingText(courseDeg)} set.`;
      say(stations, 'fire-control', 'answer', text);
    },
    reply: aye,
  },
};
