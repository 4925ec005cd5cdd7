import type { Scenery } from '../types.js';

export const STUDIES: Record<string, Scenery> = {
  study: {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'Two centuries of arrivals, in a beautiful hand. The *Departed* column has been used for pressing flowers.',
      },
      { names: ['keys', 'locks', 'door'], text: 'Three locks, all fitted on account of one wife.' },
      {
        names: ['desk', 'pen', 'ink', 'cards'],
        text: 'A pen, an inkwell and a pack of cards with rather a lot of kings in it. The ink is kept at blood heat.',
      },
      {
        names: ['clock', 'dial', 'time'],
        text: 'It has stood at a minute to midnight since 1824. You can hear it holding its breath.',
      },
      {
        names: ['fire', 'fireplace', 'hearth', 'grate'],
        text: 'It leans towards the book, like a dog at a dinner table.',
      },
      {
        names: ['chair', 'armchair', 'seat', 'house'],
        text: 'The house goes with it. The leather is worn to the shape of whoever is looking.',
      },
    ],
  },
  'dowagers-study': {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'The guests have been ranked by precedence. You come after a man who called about the drains.',
      },
      {
        names: ['keys', 'locks', 'door'],
        text: 'Three locks, and a card: *Not At Home*. It has kept out Death, who had not been introduced.',
      },
      {
        names: ['desk', 'pen', 'cards', 'whist'],
        text: 'Laid out for whist. The score has been filled in beforehand, to save unpleasantness.',
      },
      {
        names: ['fire', 'fireplace', 'hearth', 'grate'],
        text: 'One lump of coal, lit for the Jubilee. Any more would be giving in.',
      },
      {
        names: ['chair', 'seat', 'house'],
        text: 'Whoever has the chair has the house. Its back has never been touched by another.',
      },
    ],
  },
  'heirs-study': {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'Your name has been coloured in. Next to it is a drawing of you, in several places.',
      },
      { names: ['crayon', 'pen', 'crayons'], text: 'The red is worn to a stub. The one for sky has never been used.' },
      {
        names: ['blotter', 'desk', 'cards', 'snap'],
        text: 'A battlefield, with jam. The snap cards have been bitten wherever somebody else nearly won.',
      },
      {
        names: ['clock', 'dial', 'time'],
        text: 'Stopped just short of bedtime. There is a small, sticky footprint on the case.',
      },
      { names: ['keys', 'locks', 'door'], text: 'You had assumed that the locks were there to keep people out.' },
      {
        names: ['chair', 'seat', 'house', 'fire', 'fireplace'],
        text: "The master's seat, drawn up to the fire. The house comes with it, and so do three cushions and something squashed.",
      },
    ],
  },
};
