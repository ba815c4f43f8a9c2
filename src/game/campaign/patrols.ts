import { AREAS, placeOf } from '../../core/tuning/areas';
import { planOf } from '../scenarios/read';
import type { Plan, ScenarioFile } from '../scenarios/schema';

const FILES: readonly ScenarioFile[] = [
  {
    title: 'Shakedown',
    briefing:
      'The lane south of the ridge has been quiet all summer, and its convoys sail with a single, bored escort. Two are due. Take your time, let the plot settle, and bring me one good ship.',
    difficulty: 'cadet',
    place: placeOf(AREAS.ridge),
    hour: 8,
    weather: { like: 'calm' },
    waves: { count: 2 },
    objectives: [{ kind: 'tonnage', grt: 6500 }],
  },
  {
    title: 'Amp-Hours',
    briefing:
      'They have noticed, and are routing wide of you. These convoys will pass miles off unless you run to cut them off. Every sprint comes out of the battery, and the only way to put it back is to show a snorkel. Your crew will no longer do your sums for you, and homing fish are scarce.',
    hour: 13,
    weather: { fronts: true },
    place: placeOf(AREAS.icelandBasin),
    month: 6,
    waves: { count: 3, convoy: { rangeM: 13_000, passesM: 7000, speedKt: 8 } },
    objectives: [{ kind: 'tonnage', grt: 4000 }],
  },
  {
    title: 'Dirty Weather',
    briefing:
      'A depression is sitting over the gap. A homing fish can hear little in this sea, and the rain will deafen their sonar and yours. They are sailing tankers through it, and a tanker may take two hits. Get close, with straight-runners, and sink two.',
    hour: 15,
    place: placeOf(AREAS.channel),
    month: 10,
    weather: { like: 'rain', seaState: 5.5 },
    waves: { count: 2, convoy: { rangeM: 8000, passesM: 3000, speedKt: 9.5, tankers: 1 } },
    objectives: [{ kind: 'sink', shipClass: 'tanker', count: 2 }],
  },
  {
    title: 'The Shadow',
    briefing:
      'Two of our boats have not come back from this billet. A hostile submarine is sweeping ahead of a convoy, somewhere to your north-east, and waiting for someone to ping. She will be one faint line on your profiler, and you have four homing fish. Sink her. If she slips you, another sails with the convoy, and only the dark will hide you from its screen.',
    hour: 20.5,
    place: placeOf(AREAS.norwegianBasin),
    month: 11,
    moon: 0,
    weather: { like: 'calm', fronts: true },
    boat: { homing: 4, tubes: ['homing', 'homing'] },
    ships: [
      {
        shipClass: 'submarine',
        eastM: 2400,
        northM: 3800,
        headingDeg: 250,
        depthM: 60,
        speedKt: 5,
      },
    ],
    waves: { count: 1, firstRung: 3, convoy: { passesM: 2000 } },
    objectives: [{ kind: 'sink', shipClass: 'submarine' }],
  },
  {
    title: 'Thin Air',
    briefing:
      'Their best escort group has the convoys now. It carries homing torpedoes, and a sonar that it can lower through the layer. Your air plant is unserviceable: you have fifty minutes under water between breaths. Choose when to take them.',
    difficulty: 'iron',
    hour: 5.5,
    weather: { fronts: true },
    place: placeOf(AREAS.voring),
    month: 6,
    waves: { count: 2, convoy: { speedKt: 8, formation: 'broad' } },
    objectives: [{ kind: 'tonnage', grt: 6500 }],
  },
  {
    title: 'The Long Gale',
    briefing:
      'Everything that they have left is coming through at speed, in long files, under cover of a midwinter gale. The seas will slam your head valve and hide your scope. No tender can work in this: what you sail with is all that you have. Make each one count. Then come home. That is an order.',
    difficulty: 'iron',
    hour: 10,
    weather: { like: 'gale' },
    place: placeOf(AREAS.strait),
    month: 1,
    waves: {
      count: 3,
      resupply: false,
      convoy: { rangeM: 9000, speedKt: 11, formation: 'file' },
    },
    objectives: [{ kind: 'tonnage', grt: 8000 }],
  },
];

export const CAMPAIGN: readonly Plan[] = FILES.map(planOf);
