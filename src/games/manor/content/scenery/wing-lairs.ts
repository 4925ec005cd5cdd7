import type { Scenery } from '../types.js';

export const WING_LAIRS: Record<string, Scenery> = {
  cheese: {
    fixtures: [
      {
        names: ['stilton', 'cheese'],
        text: 'Blue-veined, crusted and given to port. It has twice been taken for the Lord Lieutenant.',
      },
      {
        names: ['trap', 'mousetrap', 'bait', 'note'],
        text: '*The Little Widowmaker, Patent Applied For.* The inventor has signed it with his other hand.',
      },
      { names: ['smell', 'stink', 'air'], text: 'You could lean a bicycle on it.' },
      {
        names: ['cheddar', 'cheeseboard', 'wall'],
        text: 'The milder cheeses keep to their own end, and do not make eye contact.',
      },
    ],
  },
  lamps: {
    fixtures: [
      {
        names: ['lamps', 'lanterns', 'brass lamps', 'spout'],
        text: 'All trimmed and ready, by some wise virgins who are in the cupboard.',
      },
      {
        names: ['paraffin', 'drum', 'fuel'],
        text: 'NO NAKED FLAMES, says the drum. The family has always been more worried by the first part.',
      },
      {
        names: ['wick', 'match', 'matches'],
        text: 'The last match is in a glass case, and is taken round the room on feast days.',
      },
      { names: ['buttons', 'lamp boy', 'dent'], text: 'He was told that it was a job with a bright future.' },
    ],
  },
  servants: {
    fixtures: [
      {
        names: ['bells', 'row'],
        text: '*Study*, *Nursery*, *Well*. The one marked *Dark Room* is trembling, and somebody really should answer it.',
      },
      {
        names: ['tea caddy', 'caddy', 'tea', 'teapot'],
        text: 'The leaves come down from the drawing room, by way of the housekeeper, the cook and the carpets.',
      },
      { names: ['table', 'feet'], text: 'Scrubbed deal. The dead sit above the salt, and well back from it.' },
      {
        names: ['rota', 'pamphlet', 'card'],
        text: 'Staff are allowed one half day a century, and no followers, however slowly they walk.',
      },
    ],
    secret: {
      name: 'You Rang',
      phrases: ['answer the bell', 'answer it', 'answer the dark room bell', 'answer the call', 'answer the ringing'],
      text: 'You pick up the speaking tube. Someone is standing in the dark, dripping, and wondering if there is anybody in. You say what they said to you, which is nothing.',
    },
  },
  sewing: {
    fixtures: [
      { names: ['workbasket', 'basket', 'needles'], text: 'It was a biscuit tin once, and still raises hopes.' },
      { names: ['clients', 'cocoon', 'ceiling'], text: 'They all say that it is a little tight across the mouth.' },
      { names: ['silk', 'thread', 'web', 'hem'], text: 'Stronger than steel, and must be washed by hand.' },
      {
        names: ['pins', 'thimbles', 'stitch'],
        text: 'She is always one short at the end, and the client always finds it.',
      },
      { names: ['dummy', 'mannequin'], text: 'It came in to have a button sewn on.' },
    ],
  },
  theatre: {
    fixtures: [
      {
        names: ['stage', 'footlights', 'wings', 'curtain'],
        text: 'There is a chalk cross at the very centre, where the light is best. Anyone would be tempted to take a bow.',
      },
      { names: ['sandbags', 'ropes'], text: 'Each has a little list of the actors that it has appeared with.' },
      {
        names: ['programme', 'program', 'critic'],
        text: '*Wigs by the sexton. Blood by arrangement with the audience.*',
      },
      {
        names: ['props', 'poison', 'goblet', 'skull'],
        text: 'The skull used to play the leads, and thinks that the part has been cut to the bone.',
      },
      { names: ['seat', 'stalls'], text: 'Red plush. They tip up when you rise, and now and then before.' },
    ],
    secret: {
      name: 'A Full House',
      phrases: ['take a bow', 'bow', 'bow to the audience', 'curtsy', 'stand on the cross', 'bow on the stage'],
      text: 'Two hundred empty seats tip up, one after another, from the front row to the back. Something lands at your feet. It is a wreath, but it is kindly meant.',
    },
  },
  music: {
    fixtures: [
      { names: ['piano', 'lid', 'keys'], text: 'It was an upright when he started.' },
      { names: ['gargle', 'jug'], text: 'The spoon that stirred it is now a pin.' },
      {
        names: ['music', 'schubert', 'score', 'trout'],
        text: 'He has been through it changing every *p* to an *f*, and has had to send out for more ink.',
      },
      { names: ['accompanists', 'bag', 'stool'], text: 'They were all a little behind him, though not far enough.' },
    ],
  },
  breakfast: {
    fixtures: [
      {
        names: ['porridge', 'bowls', 'spoon'],
        text: 'Made at the same time, in the same pot, and three different temperatures. Men have come from Cambridge.',
      },
      { names: ['chairs', 'little chair'], text: 'One too hard, one too soft and one evidence.' },
      { names: ['newspaper', 'paper'], text: 'He takes it for the market reports, which he is blamed for.' },
      { names: ['ringlet', 'hair', 'door'], text: 'Golden. It finds your hand too clammy.' },
      {
        names: ['marmalade', 'table'],
        text: 'Thick cut. There is a luggage label stuck to the jar, asking someone to look after somebody.',
      },
    ],
  },
};
