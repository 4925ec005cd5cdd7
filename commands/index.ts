import type { Command } from '../src/discord/command.js';
import { adventure } from './adventure.js';
import { help } from './help.js';
import { pingpong } from './pingpong.js';
import { primes } from './primes.js';
import { stories } from './stories.js';

/** The one list behind routing, registration and `/help`. */
export const commands: Command[] = [adventure, pingpong, primes, stories, help];
