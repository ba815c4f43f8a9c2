import type { BoatStatus } from '../../core/boat';
import type { Report, Transient } from '../../core/reports';
import { bearingText } from '../../core/words';

const TRANSIENTS: Readonly<Record<Transient, string>> = {
  launch: 'Torpedo screws',
  detonation: 'Explosion',
  dud: 'A clang',
  flooding: 'Water rushing into a hull',
  'breaking-up': 'Tearing steel',
  'attack-run': 'Screws racing closer',
  splash: 'Splashes',
  'depth-charge': 'Depth charge',
};

function boatSound(boat: BoatStatus, before: BoatStatus): string | null {
  if (boat.blowing && !before.blowing) return 'Klaxon, and a roar of air';
  if (boat.dieselsRunning !== before.dieselsRunning)
    return boat.dieselsRunning ? 'Diesels start' : 'Diesels stop';
  if (boat.cavitating && !before.cavitating) return 'Our screws hiss';
  return null;
}

/** What a report sounds like, for a player who cannot hear it. */
export function soundCaption(report: Report, before: BoatStatus): string | null {
  switch (report.kind) {
    case 'boat':
      return boatSound(report.boat, before);
    case 'transient':
      return `${TRANSIENTS[report.sound]}, ${bearingText(report.bearingDeg)}`;
    case 'enemy-ping':
      return `Enemy ping, ${bearingText(report.bearingDeg)}`;
    case 'echo':
      return `Echo, ${bearingText(report.bearingDeg)}`;
    case 'damage':
      return report.cause === 'flooding' ? 'Water spraying' : 'The hull rings';
    case 'notice':
      return (
        { pinged: 'Our ping', fired: 'A tube thumps', 'hull-creak': 'The hull creaks' }[
          report.notice.what as string
        ] ?? null
      );
    default:
      return null;
  }
}
