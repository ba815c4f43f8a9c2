import { drawOne, type RandomStream } from '../../core/random';
import type { ShipClass } from '../../core/reports';

const words = (text: string): string[] => text.split(' ');

/** A name is one word from each list. All are invented. */
const NAME_PARTS: Readonly<Record<ShipClass, readonly (readonly string[])[]>> = {
  freighter: [
    words('Arctic Baltic Boreal Polar Northern Amber Granite Harbour Silver Winter Eastern Iron'),
    words('Trader Venture Carrier Pioneer Courier Harvest Merchant Ranger Crown Herald Prospect'),
  ],
  tanker: [
    words('Cape Gulf Lake Mount Port Point'),
    words('Kanin Onega Ladoga Elbrus Taimyr Pechora Kazbek Mezen Imandra Vaygach Kolva Segozero'),
  ],
  escort: [
    words('Frigate'),
    words(
      'Vigilant Wolverine Tempest Lynx Sabre Falcon Ermine Blizzard Stoat Zealous Marten Squall ' +
        'Harrier Relentless Sentinel Cossack',
    ),
  ],
  submarine: [words('S-41 S-57 S-63 S-72 S-88 S-94 S-109 S-126 S-135 S-152')],
  trawler: [
    words('Sigrun Solveig Hekla Freyja Gudrun Ingrid Thora Ragna Katla Asdis'),
    words('I II III IV'),
  ],
};

/** No two ships in the world share a name. */
export function drawName(stream: RandomStream, shipClass: ShipClass, taken: Set<string>): string {
  const name = NAME_PARTS[shipClass].map((part) => drawOne(stream, part)).join(' ');
  let unique = name;
  for (let number = 2; taken.has(unique); number++) unique = `${name} No. ${number}`;
  return unique;
}
