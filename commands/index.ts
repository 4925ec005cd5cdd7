import type { Command } from '../src/discord/contracts.js';
import { adventure } from './adventure.js';
import { weeklyCase } from './case.js';
import { daily } from './daily.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { moderate } from './moderate.js';
import { pingpong } from './pingpong.js';
import { primes } from './primes.js';
import { privacy } from './privacy.js';
import { profile } from './profile.js';
import { raid } from './raid.js';
import { rally } from './rally.js';
import { settings } from './settings.js';
import { stories } from './stories.js';

/** The one list behind routing, registration and `/help`. */
export const commands: Command[] = [
  adventure,
  daily,
  weeklyCase,
  raid,
  rally,
  leaderboard,
  profile,
  pingpong,
  primes,
  stories,
  settings,
  moderate,
  privacy,
  help,
];
