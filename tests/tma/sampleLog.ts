import { generateCase, LAST_ECHO, TWO_LEGS } from '../../tools/bench/tmaCases';

export const { bearings, truth } = generateCase(11, { ...TWO_LEGS, fixes: LAST_ECHO });

export const HEADER = 'timeS,ownEastM,ownNorthM,bearingDeg,rangeM';
export const rows = bearings.map((each) => [
  String(each.timeS),
  each.ownEastM.toFixed(1),
  each.ownNorthM.toFixed(1),
  each.bearingDeg.toFixed(1),
  each.rangeM?.toFixed(1) ?? '',
]);
