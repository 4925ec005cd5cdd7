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
  'colonels-study': {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'The guests are entered as *Losses (Acceptable)*. You have been pencilled in as a flank.',
      },
      {
        names: ['map', 'desk', 'pen', 'cards'],
        text: 'It shows the Crimea, upside down. This would explain a good deal.',
      },
      {
        names: ['sandbags', 'sandbag', 'bags'],
        text: 'Filled with the best demerara. There was a mistake at Supply, and the men were sent the sand.',
      },
      { names: ['cigar', 'ash'], text: 'Two inches of ash, leaning out over the powder like a man at a ship’s rail.' },
      { names: ['keys', 'locks', 'door'], text: 'Three locks, all facing the way that the enemy came last time.' },
      {
        names: ['chair', 'seat', 'house', 'fire', 'fireplace'],
        text: 'Whoever holds the chair holds the house. It is well behind the lines, and next to the fire.',
      },
    ],
  },
  'bishops-study': {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'Baptisms, marriages and burials, in one column, to save time. You are down for two of them.',
      },
      {
        names: ['lectern', 'eagle', 'desk', 'pen', 'cards'],
        text: 'A brass eagle, which has heard every sermon. It has got one foot free.',
      },
      {
        names: ['cellar', 'port', 'wine', 'decanter'],
        text: 'Most of it has been brought up here, for its own protection. He is casting out the spirits one at a time.',
      },
      { names: ['clock', 'dial', 'time'], text: 'It stopped during the sermon. So did several of the congregation.' },
      { names: ['keys', 'locks', 'door'], text: 'Knock, and it shall be noted.' },
      {
        names: ['chair', 'seat', 'house', 'fire', 'fireplace'],
        text: 'The house goes with the chair. It has its back to the fire, which he prefers not to think about.',
      },
    ],
  },
  'aunts-study': {
    fixtures: [
      {
        names: ['guest book', 'book', 'name', 'names', 'pages'],
        text: 'Your name has been worked in cross-stitch. They were very cross.',
      },
      { names: ['cup', 'tea', 'spoon'], text: 'One lump, and it is trying to get out.' },
      {
        names: ['knitting', 'wool', 'needles'],
        text: 'Grey, six feet long and closed at both ends. They hold it up against you, and nod.',
      },
      { names: ['desk', 'table', 'pen', 'cards'], text: 'A chalk line runs down the middle, and through the cat.' },
      { names: ['keys', 'locks', 'door'], text: 'One lock each, and one for what the neighbours would say.' },
      {
        names: ['chair', 'seat', 'house', 'fire', 'fireplace'],
        text: 'Father’s chair, by the fire. The house goes with it, and neither will sit first.',
      },
    ],
  },
};
