import { hourText } from '../../src/core/words';

test("every minute of the day reads as itself on the ship's clock", () => {
  for (let minute = 0; minute < 1440; minute++) {
    const [hours, minutes] = [Math.floor(minute / 60), minute % 60];
    expect(Number(hourText(hours + minutes / 60))).toBe(100 * hours + minutes);
  }
});
