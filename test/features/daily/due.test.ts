import { expect, it } from 'vitest';
import { between } from '../../../src/engine/dice.js';
import { addDays, dayAt, lastDayAtHour, startOf } from '../../../src/features/calendar/index.js';
import { closingOf, lastClosedDay, openDays } from '../../../src/features/daily/days.js';
import { duePost, nextPostAt } from '../../../src/features/daily/due.js';
import { readZone, searchZones } from '../../../src/features/settings/zones.js';

const HOUR_MS = 3_600_000;
const ZONES = ['UTC', 'Pacific/Kiritimati', 'Etc/GMT+12', 'America/New_York', 'Asia/Kathmandu', 'America/Havana'];

it.each([
  ['the clocks skip its hour', 'America/New_York', 2, '2027-03-14', '2027-03-14T07:00Z'],
  ['the clocks have gone forward', 'America/New_York', 9, '2027-03-14', '2027-03-14T13:00Z'],
  ['the clocks repeat its hour', 'America/New_York', 1, '2027-11-07', '2027-11-07T05:00Z'],
  ['the clocks have gone back', 'America/New_York', 9, '2027-11-07', '2027-11-07T14:00Z'],
  ['the clocks skip midnight', 'America/Havana', 0, '2027-03-14', '2027-03-14T05:00Z'],
  ['it is in UTC+14', 'Pacific/Kiritimati', 0, '2027-03-02', '2027-03-01T10:00Z'],
  ['it is in UTC−12', 'Etc/GMT+12', 23, '2027-03-02', '2027-03-03T11:00Z'],
])('a post is due once, on time, when %s', (_, zone, hour, day, time) => {
  const [daily, at] = [{ since: addDays(day, -1), hour }, Date.parse(time)];
  expect(nextPostAt(daily, zone, undefined, 0)).toBe(at);
  expect([duePost(daily, zone, undefined, at - 1), duePost(daily, zone, undefined, at)]).toEqual([undefined, day]);
  expect(duePost(daily, zone, { day, retry_at: null }, at + HOUR_MS)).toBeUndefined();
});

it('no change of zone or hour loses a post or repeats one', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const dice = { dice: seed };
    const daily = { since: '2027-03-09', hour: 0 };
    const sent: string[] = [];
    const due = (zone: string, now: number) =>
      duePost(daily, zone, sent.length > 0 ? { day: sent.at(-1)!, retry_at: null } : undefined, now);
    let zone = 'UTC';
    for (let now = Date.parse('2027-03-09T12:00Z'); now < Date.parse('2027-03-19'); now += HOUR_MS) {
      if (between(dice, 0, 5) === 0) [zone, daily.hour] = [ZONES[between(dice, 0, 5)], between(dice, 0, 23)];
      for (let day; (day = due(zone, now));) sent.push(day);
      expect((sent.at(-1) ?? daily.since) >= lastDayAtHour(now, zone, daily.hour), `seed ${seed}`).toBe(true);
    }
    expect(sent, `seed ${seed}`).toEqual(sent.map((_, at) => addDays('2027-03-10', at)));
  }
});

it("a date is open while it is today's anywhere, and its house closes a day later", () => {
  for (let now = Date.parse('2027-03-14'); now < Date.parse('2027-03-15'); now += HOUR_MS) {
    expect(openDays(now)).toEqual([...new Set(ZONES.map((zone) => dayAt(now, zone)))].sort());
    expect(closingOf(lastClosedDay(now))).toBeLessThanOrEqual(now);
    expect(closingOf(addDays(lastClosedDay(now), 1))).toBeGreaterThan(now);
  }
  for (const zone of ZONES) expect(closingOf('2027-03-14')).toBeGreaterThanOrEqual(startOf('2027-03-16', zone));
});

it('a zone is named in full or by its city, and never by an abbreviation or an offset', () => {
  const typed = ['utc', ' europe/berlin ', 'São Paulo', 'Asia/Kolkata', 'Europe/Kiev', 'US/Pacific', 'Etc/GMT+12'];
  expect(typed.map(readZone)).toEqual([
    'UTC',
    'Europe/Berlin',
    'America/Sao_Paulo',
    'Asia/Kolkata',
    'Europe/Kyiv',
    'America/Los_Angeles',
    'Etc/GMT+12',
  ]);
  expect(['BST', '+23:00', 'Europe', 'Mars/Olympus', ' '].flatMap((each) => readZone(each) ?? [])).toEqual([]);
  expect(searchZones('new y')).toEqual(['America/New_York']);
});
