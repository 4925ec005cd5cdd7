// Who did what for whom: in the last round, and in the whole raid.
import type { Say, MessageId } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { present } from '../../engine/combat/index.js';
import { foeName } from '../../engine/combat/names.js';
import { HAUNTING, isUp, type Report, sideOf } from '../../engine/combat/team.js';
import { GUESTS } from '../manor/index.js';
import type { RaidState } from './rules.js';

const HELPS_TOLD = 2;

export function nameAt(seat: number): string {
  return `{seat:${seat}}`;
}

export function recap({ team }: RaidState, say: Say): string {
  const { reports, foes } = team;
  const fight = sideOf(team);
  const blows = foes.map((_, slot) => {
    const hits = reports.flatMap((report) =>
      report.is === 'hit' && report.foe === slot ? `${nameAt(report.seat)} ${report.amount}` : [],
    );
    return hits.length > 0 && `⚔️ ${say('raid-hits', { foe: foeName(fight, slot, say), hits: listOf(say, hits) })}`;
  });
  const haunts = foes.map((_, slot) => {
    const seats = reports.flatMap((report) => (report.is === 'haunt' && report.foe === slot ? report.seat : []));
    return (
      seats.length > 0 && say('raid-did-haunt', { ...subject(seats, say), whom: foeName(fight, slot, say, '.object') })
    );
  });
  const tell = (report: Report): string | false => {
    if ('friend' in report)
      return say(`raid-did-${report.is}`, { who: nameAt(report.seat), whom: nameAt(report.friend) });
    if (report.is === 'wasted') return say('raid-did-wasted', { who: nameAt(report.seat) });
    return (
      report.is === 'foe' &&
      'foe' in report.event &&
      `**${say(`raid-foe-${report.event.type}` as MessageId, { who: foeName(fight, report.event.foe, say, '.subject') })}**`
    );
  };
  const told = (isFoes: boolean): string =>
    present(reports.filter(({ is }) => (is === 'foe') === isFoes).map(tell)).join(' ');
  return present([present([told(false), ...haunts]).join(' '), ...blows, told(true), tellFalls(team, say)]).join('\n');
}

/** What the fallen can do is said only for the first of them, since a full card has no line to spare. */
function tellFalls({ allies, reports }: RaidState['team'], say: Say): string | false {
  const down = allies.filter((ally) => !isUp(ally)).map(({ seat }) => seat);
  const fell = down.filter((seat) => reports.some((report) => report.is === 'hurt' && report.seat === seat));
  const advice = fell.length === down.length && say('raid-fallen', { amount: HAUNTING });
  return fell.length > 0 && present([say('raid-hero-fell', subject(fell, say)), advice]).join(' ');
}

function subject(seats: number[], say: Say): { who: string; count: number } {
  return { who: listOf(say, seats.map(nameAt)), count: seats.length };
}

export function tellDeeds({ team, deeds }: RaidState, say: Say): string {
  const lines = team.allies.map(({ seat, guest }) => {
    const { damage = 0, ...helps } = deeds[seat] ?? {};
    const most = Object.entries(helps)
      .sort((a, b) => b[1] - a[1])
      .slice(0, HELPS_TOLD)
      .map(([key, count]) => {
        const [is, friend] = key.split(' ') as ['cover' | 'mend' | 'setup', string];
        return say(`raid-often-${is}`, { whom: nameAt(Number(friend)), count });
      });
    return `${GUESTS[guest].emoji} **${nameAt(seat)}**: ${listOf(say, [say('raid-often-hit', { damage }), ...most])}`;
  });
  return lines.join('\n');
}
