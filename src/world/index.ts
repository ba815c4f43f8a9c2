export { createWorld } from './create';
export { fleetOfRung } from './director/ladder';
export type { EventOf, WorldEvent } from './events';
export { restage, stageIncident } from './exercises';
export type { PlacedShip, Scenario, WorldSetup } from './scenario';
export { SCENARIOS } from './scenarios';
export type { World } from './state';
export { stepWorld } from './step';
