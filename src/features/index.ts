import type { Feature } from '../discord/contracts.js';
import { artwork } from './artwork/index.js';
import { weeklyCase } from './case/index.js';
import { challenge } from './challenge/index.js';
import { daily } from './daily/index.js';
import { guestBook } from './guest-book/index.js';
import { manor } from './manor/index.js';
import { moderation } from './moderation/index.js';
import { parser } from './parser/index.js';
import { party } from './party/index.js';
import { phone } from './phone/index.js';
import { pingpong } from './pingpong/index.js';
import { primes } from './primes/index.js';
import { privacy } from './privacy/index.js';
import { profile } from './profile/index.js';
import { raid } from './raid/index.js';
import { rally } from './rally/index.js';
import { scores } from './scores/index.js';
import { solo } from './solo/index.js';
import { unlocks } from './unlocks/index.js';

/** They edit a card, and are offered in /help, in this order. */
export const features: Feature[] = [
  solo,
  daily,
  weeklyCase,
  raid,
  rally,
  party,
  challenge,
  manor,
  artwork,
  unlocks,
  parser,
  guestBook,
  phone,
  scores,
  profile,
  moderation,
  privacy,
  pingpong,
  primes,
];
