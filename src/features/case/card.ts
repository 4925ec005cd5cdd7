// A case as members see it: this week's clues, and last week's solution.
import { ButtonStyle, time, TimestampStyles, type APIEmbed } from 'discord.js';
import { ACCENT, button, buttonRows, GOLD, type Content } from '../../discord/components.js';
import { customId } from '../../discord/custom-id.js';
import type { Say } from '../../locales/index.js';
import type { Services } from '../../sessions/contracts.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { addDays, startOf, weekOf, zoneOf } from '../calendar/index.js';
import { groupOf, PARTS } from './mystery/cast.js';
import { CLUES, ENOUGH, type Mystery } from './mystery/generate.js';
import { reasonOut } from './mystery/reasoning.js';
import { keyOf } from './mystery/solve.js';
import { nameOf, tellAnswer, tellClues, tellSteps } from './mystery/words.js';
import { listAccusations, listFinds, markTold, mysteryOf, thisWeek, type Find, type Week } from './queries.js';

const MOST_DETECTIVES = 10;
const EMOJI = { family: '🎩', servant: '🧹', upstairs: '⬆️', downstairs: '⬇️', sharp: '🗡️', blunt: '🔨' };

export function pointsFor(clues: number): number {
  return 10 * (CLUES + 1 - clues);
}

export function endOf(services: Services, { place, week }: Week): string {
  return time(new Date(startOf(addDays(week, 7), zoneOf(services, place))), TimestampStyles.RelativeTime);
}

export async function drawCase(services: Services, place: string, say: Say): Promise<Content> {
  const { db } = services;
  const key = thisWeek(services, place);
  const [mystery, finds] = [await mysteryOf(db, key), await listFinds(db, key)];
  const last = { place, week: addDays(key.week, -7) };
  const hasLast = (await listFinds(db, last)).length > 0;
  const clues = finds.map((find, at) => tellFind(services, mystery, find, at, say));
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
  return {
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
}

/** Undefined for a week that is not over, or in which no clue was found. */
export async function drawSolution(services: Services, key: Week, say: Say): Promise<APIEmbed | undefined> {
  const { db, servers } = services;
  if (key.week >= thisWeek(services, key.place).week || (await listFinds(db, key)).length === 0) return undefined;
  const mystery = await mysteryOf(db, key);
  await markTold(db, key);
  const accusations = (await listAccusations(db, key)).filter(({ user_id }) => !servers.isBarred(key.place, user_id));
  const right = accusations.filter(({ guess }) => guess === keyOf(mystery.answer));
  const detectives = right
    .slice(0, MOST_DETECTIVES)
    .map(({ name, clues }) => `🕵️ ${say('case-detective', { name: shown(name), clues, points: pointsFor(clues) })}`);
  if (right.length > MOST_DETECTIVES)
    detectives.push(say('case-more-detectives', { count: right.length - MOST_DETECTIVES }));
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
  return { color: GOLD, title: `🔎 ${say('case-solved-title')}`, description: description.join('\n\n') };
}

/** What a daily post carries: the clues of the day before, or on a Monday the solution. */
export async function drawCaseNews(services: Services, place: string, today: string, say: Say): Promise<APIEmbed[]> {
  const yesterday = addDays(today, -1);
  const key = { place, week: weekOf(yesterday) };
  if (key.week !== weekOf(today)) return [(await drawSolution(services, key, say)) ?? []].flat();
  const finds = await listFinds(services.db, key);
  if (!finds.some(({ day }) => day === yesterday)) return [];
  const mystery = await mysteryOf(services.db, key);
  const lines = finds.flatMap((find, at) => (find.day === yesterday ? tellFind(services, mystery, find, at, say) : []));
  const footer = { text: say('case-pointer', { count: finds.length }) };
  return [{ color: ACCENT, title: `🔎 ${say('case-title')}`, description: lines.join('\n'), footer }];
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
  say: Say,
): string {
  const finder = name && !servers.isBarred(place, user_id) ? ` — *${shown(name)}*` : '';
  return `**${at + 1}.** ${tellClues(clues, say)[at] ?? ''}${finder}`;
}

function shown(name: string): string {
  return isolate(literal(tidy(name)));
}
