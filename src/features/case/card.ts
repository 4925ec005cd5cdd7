// A case as members see it: this week's clues, and last week's solution.
import { ButtonStyle, time, TimestampStyles, type APIEmbed } from 'discord.js';
import { ACCENT, button, buttonRows, GOLD } from '../../discord/components.js';
import { customId } from '../../discord/custom-id.js';
import type { Say } from '../../locales/index.js';
import type { Services } from '../../sessions/contracts.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { addDays, startOf, weekOf, zoneOf } from '../calendar/index.js';
import type { BoardPage, Named } from '../scores/index.js';
import { groupOf, PARTS } from './mystery/cast.js';
import { CLUES, ENOUGH, type Mystery } from './mystery/generate.js';
import { reasonOut } from './mystery/reasoning.js';
import { keyOf } from './mystery/solve.js';
import { nameOf, tellAnswer, tellClues, tellSteps } from './mystery/words.js';
import {
  findWhoLeft,
  listAccusations,
  listFinds,
  markTold,
  mysteryOf,
  thisWeek,
  type Find,
  type Week,
} from './queries.js';

const MOST_DETECTIVES = 10;
const EMOJI = { family: '🎩', servant: '🧹', upstairs: '⬆️', downstairs: '⬇️', sharp: '🗡️', blunt: '🔨' };

/** With the members whom it names, so that Discord can be asked whether they have left. */
interface Told extends Named {
  embeds: APIEmbed[];
}

export function pointsFor(clues: number): number {
  return 10 * (CLUES + 1 - clues);
}

export function endOf(services: Services, { place, week }: Week): string {
  return time(new Date(startOf(addDays(week, 7), zoneOf(services, place))), TimestampStyles.RelativeTime);
}

export async function drawCase(services: Services, place: string, say: Say): Promise<BoardPage> {
  const { db } = services;
  const key = thisWeek(services, place);
  const [mystery, finds] = [await mysteryOf(db, key), await listFinds(db, key)];
  const last = { place, week: addDays(key.week, -7) };
  const hasLast = (await listFinds(db, last)).length > 0;
  const { left, others } = await findWhoLeft(db, place, finds);
  const clues = finds.map((find, at) => tellFind(services, mystery, find, at, left, say));
  const description = [
    say('case-intro'),
    listCast(mystery, say),
    clues.join('\n') || `*${say('case-no-clues')}*`,
    [finds.length < ENOUGH && say('case-how'), say('case-ends', { when: endOf(services, key) })]
      .filter(Boolean)
      .join(' '),
  ];
  const accused = (await listAccusations(db, key)).length;
  const footer = say('case-footer', { clues: finds.length, total: CLUES, accused });
  const content = {
    embeds: [
      {
        color: ACCENT,
        title: `🔎 ${say('case-title')}`,
        description: description.join('\n\n'),
        footer: { text: footer },
      },
    ],
    components: buttonRows([
      { ...button(customId('accuse', key.week), say('case-accuse'), ButtonStyle.Danger), disabled: finds.length === 0 },
      ...(hasLast ? [button(customId('case-solved', last.week), say('case-last'))] : []),
    ]),
  };
  return { content, ...others };
}

/** The week is over, and a clue was found in it. */
export async function hasSolution(services: Services, key: Week): Promise<boolean> {
  return key.week < thisWeek(services, key.place).week && (await listFinds(services.db, key)).length > 0;
}

export async function drawSolution(services: Services, key: Week, say: Say): Promise<Told> {
  const { db, servers } = services;
  const mystery = await mysteryOf(db, key);
  await markTold(db, key);
  const accusations = (await listAccusations(db, key)).filter(({ user_id }) => !servers.isBarred(key.place, user_id));
  const right = accusations.filter(({ guess }) => guess === keyOf(mystery.answer));
  const named = right.slice(0, MOST_DETECTIVES);
  const { left, others } = await findWhoLeft(db, key.place, named);
  const detectives = named.map(({ user_id, name, clues }) => {
    const who = left.includes(user_id) ? say('team-someone') : shown(name);
    return `🕵️ ${say('case-detective', { name: who, clues, points: pointsFor(clues) })}`;
  });
  if (right.length > named.length) detectives.push(say('case-more-detectives', { count: right.length - named.length }));
  const steps = reasonOut(mystery);
  const cited = Math.max(...steps.flatMap(({ clues }) => clues));
  const description = [
    `**${tellAnswer(mystery.answer, say)}**`,
    tellClues(mystery.clues.slice(0, cited), say)
      .map((clue, at) => `-# ${at + 1} · ${clue}`)
      .join('\n'),
    tellSteps(steps, say).join('\n'),
    detectives.join('\n') || say('case-unsolved', { count: accusations.length }),
  ];
  return {
    embeds: [{ color: GOLD, title: `🔎 ${say('case-solved-title')}`, description: description.join('\n\n') }],
    ...others,
  };
}

/** What a daily post carries: the clues of the day before, or on a Monday the solution. */
export async function drawCaseNews(services: Services, place: string, today: string, say: Say): Promise<Told> {
  const yesterday = addDays(today, -1);
  const key = { place, week: weekOf(yesterday) };
  const nothing = { embeds: [], userIds: [] };
  if (key.week !== weekOf(today))
    return (await hasSolution(services, key)) ? drawSolution(services, key, say) : nothing;
  const finds = await listFinds(services.db, key);
  // By when it was found, since a daily can be finished after its day.
  const zone = zoneOf(services, place);
  const isNew = ({ found_at }: Find): boolean =>
    found_at >= startOf(yesterday, zone) && found_at < startOf(today, zone);
  if (!finds.some(isNew)) return nothing;
  const mystery = await mysteryOf(services.db, key);
  const { left, others } = await findWhoLeft(services.db, place, finds);
  const lines = finds.flatMap((find, at) => (isNew(find) ? tellFind(services, mystery, find, at, left, say) : []));
  const footer = { text: say('case-pointer', { count: finds.length }) };
  const embed = { color: ACCENT, title: `🔎 ${say('case-title')}`, description: lines.join('\n'), footer };
  return { embeds: [embed], ...others };
}

function listCast({ cast }: Mystery, say: Say): string {
  const lines = PARTS.flatMap((part) =>
    [...new Set(cast[part].map(groupOf))].map((group) => {
      const names = cast[part].filter((id) => groupOf(id) === group).map((id) => nameOf(id, say));
      return `${EMOJI[group]} **${say(`case-${group}`)}**: ${listOf(say, names)}`;
    }),
  );
  return lines.join('\n');
}

function tellFind(
  { servers }: Services,
  { clues }: Mystery,
  { place, user_id, name }: Find,
  at: number,
  left: string[],
  say: Say,
): string {
  const finder = name && !left.includes(user_id) && !servers.isBarred(place, user_id) ? ` — *${shown(name)}*` : '';
  return `**${at + 1}.** ${tellClues(clues, say)[at] ?? ''}${finder}`;
}

function shown(name: string): string {
  return isolate(literal(tidy(name)));
}
