// What `look`, `examine` and `hint` say of the things that belong to no one room.
import type { Lock } from '../../state.js';
import type { Fixture } from '../types.js';

export const DOORSTEP_LOOK =
  'A wet step, a tall house and an open door. The storm is at your back, and the darkness is waiting for a name.';
export const PORCH_LOOK =
  'A stone porch, just out of the storm. The house leans over you, and the darkness holds the door and waits to hear what you do for a living.';

// oxfmt-ignore
export const OUTSIDE: Fixture[] = [
  { names: ['house', 'manor', 'light', 'window'], text: 'Gables, chimneys and one lit window. You count the storeys twice, and it has added one.' },
  { names: ['door', 'front door', 'knocker', 'step', 'porch'], text: 'Black oak, standing open. The step is deeply worn by people going in, and as good as new for coming out.' },
  { names: ['storm', 'rain', 'weather', 'sky', 'road', 'bridge', 'umbrella'], text: 'It has closed every road but this one. When you glance back it is leaning on the gate, counting its tip.' },
  { names: ['darkness', 'dark', 'voice', 'you'], text: 'About six feet tall, with its hand out for your coat.' },
];

export const SELF = {
  names: ['me', 'myself', 'self', 'yourself', 'player', 'health'],
  well: 'Wet through, but all present. You are easily the healthiest thing in the house.',
  hurt: 'You have looked better, though not to anyone here.',
  dying: 'Pale, cold and slightly transparent at the edges. You are beginning to look like family.',
};

export const CLOCK: Fixture = {
  names: ['clock', 'time', 'midnight'],
  text: 'You can hear it from every room, like a relative.',
};
export const KEYS: Fixture = {
  names: ['keys', 'silver key'],
  text: 'Silver, cold, and cut to fit the study. Any three will do: the lock only wants to see that you have made an effort.',
};
export const COINS: Fixture = {
  names: ['coins', 'money', 'gold'],
  text: 'Old pennies, mostly found in pairs. The king on them has his eyes shut.',
};

export const DOORS_CAN_WAIT = 'The doors are not going anywhere, for once. See to what is in front of you first.';
export const BEATEN = 'Past caring, and not improved by a closer look.';

export const LOCK_LINES: Record<Lock['kind'], Fixture & { nudge: string }> = {
  primes: {
    names: ['dials'],
    text: 'The brass is worn bright at all the wrong numbers.',
    nudge: 'The dials want a prime, in figures. Everything that you need is written on them.',
  },
  pingpong: {
    names: ['voices'],
    text: 'With your ear to the panel you can hear the ball, and somebody very small disputing a line call.',
    nudge: 'The voices want a number. Count along with them, on your fingers if nobody is looking.',
  },
  word: {
    names: ['mouth', 'keyhole', 'lips'],
    text: 'Brass lips, a good set of wards, and a crumb of the last key that anyone tried.',
    nudge: 'The door wants one ordinary English word, and does not care about capitals.',
  },
};

export const WAITING_FOR_A_WORD = [
  '"Chat all you like," says the door. "I am only counting answers, and mine is one word."',
  'The door lets that pass. It is waiting for one word.',
  '"I shall not count that," says the door, generously. "One word."',
];
export const WAITING_FOR_A_NUMBER = [
  'The door has no head for words. It is waiting for a number.',
  'Nothing turns. The door will discuss only figures.',
];

/** For something that the scene names, but that has no line of its own. */
export const BRUSH_OFFS = [
  'You give it a good long look. It is used to that.',
  'It is just as described, only damper.',
  'It came with the house, and would rather not talk about it.',
  'You learn nothing, but you learn it thoroughly.',
  'Closer to, there is more dust.',
  'It is there for the atmosphere, and is doing its best.',
];

export const HINTS = {
  naming: 'Give a name. Any will do, but you will be wanting it back.',
  guest: 'Choose a profession. The Doctor is the hardest to kill, and can rest.',
  fight: 'Each foe shows its next move. Guard against a 💥 blow, and attack the rest of the time.',
  offer: 'Choose from the offer first. You may examine each thing.',
  guarded: 'Nothing here is yours until the foes are dealt with. Leaving the way you came is allowed.',
  finale: 'The book is in front of you. All that is left is to decide what to do about it.',
  study: 'You have the keys. Heal, take your best weapon in hand, and go to the study.',
  secret: 'Something in this room would repay examining.',
  wordNoted: 'You have seen the word on a wall, and it is in your Pockets.',
  hintGiven: 'The door has given its hint, and will not be giving another.',
};
