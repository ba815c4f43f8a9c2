/** Its plot had no tools, no route, and nothing to say of sonar's contacts. */
export function givePlotItsTools(state: { stations: { plot: object } }): object {
  Object.assign(state.stations.plot, {
    merged: [],
    names: [],
    chosen: null,
    isPadOut: false,
    tool: 'choose',
    anchor: null,
    drawings: [],
    waypoints: [],
    isOnRoute: false,
  });
  return state;
}

export function giveScopeItsSplitImage(state: { stations: { periscope: object } }): object {
  const split = { isIn: false, shipClass: 'freighter', angleDeg: 0.5, bowAngleDeg: 0 };
  Object.assign(state.stations.periscope, { split });
  return state;
}
