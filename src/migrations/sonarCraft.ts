interface SonarOf1 {
  stations: { sonar: { contacts: object[] } };
}

/** Sonar had no analyser, and knew no contact's class, turns or lines. */
export function giveSonarItsAnalyser(state: SonarOf1): object {
  const { sonar } = state.stations;
  for (const contact of sonar.contacts)
    Object.assign(contact, { listenedS: 0, identity: null, turns: null, line: null });
  const subject = { contact: null, bearingDeg: 0 };
  const analyser = {
    integration: 0,
    summing: { subject, seconds: 0, lines: [], beats: [] },
    rows: [],
    cursorHz: 100,
    comb: { turnsPerMinute: 60, blades: 3 },
    bookAt: 'Vetluga',
  };
  Object.assign(sonar, { analyser });
  return state;
}
