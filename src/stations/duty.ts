import type { Order } from '../core/orders';
import type { CrewId } from '../core/stationIds';
import type { DirectCommand } from './commands';
import type { Stations, View } from './state';

/** How a station carries out one kind of command. */
export interface Duty<Given> {
  man: CrewId;
  /** Why the station itself cannot. The boat's own refusals come from the orders. */
  objection?(view: View, command: Given): string | null;
  orders?(view: View, command: Given): Order[];
  act?(stations: Stations, command: Given): void;
  /** Said in place of his reply, and even when the captain has done the thing by hand. */
  warning?(view: View): string | null;
  /** His acknowledgement of a spoken order, worded once he has acted. */
  reply(view: View, command: Given): string;
}

export type Duties<Family extends DirectCommand> = {
  [Kind in Family['kind']]: Duty<Extract<Family, { kind: Kind }>>;
};
