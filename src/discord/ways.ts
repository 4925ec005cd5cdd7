/** The ways to play besides choosing a story, as /help and the picker offer them. */

import type { APIEmbedField } from 'discord.js';
import { RAID_ID } from '../games/raid/kind.js';
import { RALLY_ID } from '../games/rally/kind.js';
import type { Say, MessageId } from '../locales/index.js';
import { RAID_ROUTE } from './adventure/raid.js';
import type { Bot } from './command.js';
import { button, buttonRows, type Button, type Row } from './components.js';
import { PLAY_DAILY } from './daily/play.js';
import { OPEN_RALLY } from './rally/open.js';

export type Company = 'alone' | 'together';

export interface Way {
  /** The command that its button stands for. */
  name: 'daily' | 'raid' | 'rally';
  label: MessageId;
  company: Company;
  route: string;
  storyId: string;
}

/** The whole custom id of a button that does what a bare `/adventure` does. */
export const PICKER_ROUTE = 'picker';

export const WAYS: Way[] = [
  { name: 'daily', label: 'ways-daily-button', company: 'alone', route: PLAY_DAILY, storyId: 'manor' },
  { name: 'raid', label: 'ways-raid-button', company: 'together', route: RAID_ROUTE, storyId: RAID_ID },
  { name: 'rally', label: 'ways-rally-button', company: 'together', route: OPEN_RALLY, storyId: RALLY_ID },
];

/** Those that this bot has and this place has not hidden. */
export function listWays({ commands, servers }: Bot, place: string): Way[] {
  return WAYS.filter(
    ({ route, storyId }) => commands.some(({ presses }) => presses?.[route]) && !servers.isHidden(place, storyId),
  );
}

export function wayFields(ways: Way[], say: Say): APIEmbedField[] {
  const linesOf = (company: Company): string[] => among(ways, company).map(({ name }) => say(`ways-${name}`));
  return [
    { name: say('ways-alone'), value: linesOf('alone').join('\n') },
    {
      name: say('ways-together'),
      value: [...linesOf('together'), say('ways-party'), say('ways-challenge')].join('\n'),
    },
  ].filter(({ value }) => value);
}

/** A row for playing alone, which begins with `first`, and one for playing together. */
export function wayRows(ways: Way[], say: Say, first: Button[] = []): Row[] {
  const buttonsOf = (company: Company): Button[] =>
    among(ways, company).map(({ label, route }) => button(route, say(label)));
  return [...buttonRows([...first, ...buttonsOf('alone')]), ...buttonRows(buttonsOf('together'))];
}

function among(ways: Way[], wanted: Company): Way[] {
  return ways.filter(({ company }) => company === wanted);
}
