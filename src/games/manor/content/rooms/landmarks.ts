import type { RoomKind } from '../types.js';

/** The two rooms that every house has. */
export const LANDMARKS: RoomKind[] = [
  {
    id: 'dark',
    name: 'Dark Room',
    role: 'start',
    hint: 'darkness',
    first:
      'You are in a dark room, and the front door has healed over. Upstairs, a pen writes **{name}** in the guest book. Nobody in that book has ever left.',
    again: 'Still dark. Where the front door was, the wallpaper has grown back nicely.',
    deeds: [],
  },
  {
    id: 'drawing',
    name: 'Drawing Room',
    role: 'mage',
    hint: 'pipe smoke, a teaspoon',
    character: true,
    first:
      'Heavy curtains cover every wall, and stir as though there were weather behind them. A mage sits on a sofa, sunk to about the depth of forty years. There are two doors. He has not tried either.',
    again: 'The curtains breathe. The mage raises his teacup a quarter of an inch.',
    deeds: [
      {
        id: 'talk',
        label: 'Talk to the mage',
        gain: { points: 10, maxHp: 2 },
        text: '"{name}! I came to vanquish them myself, but then I sat. Any three keys will do. Have a biscuit, and one favour, so long as I needn\'t get up."',
      },
      {
        id: 'vigour',
        variant: 'a',
        after: 'talk',
        group: 'favour',
        label: 'Ask for vigour',
        gain: { maxHp: 6, points: 10 },
        text: 'He gives you all the exercise he has not been taking. It arrives at once, like a flight of stairs.',
        trace: 'He seems glad to be rid of it.',
      },
      {
        id: 'eye',
        variant: 'b',
        after: 'talk',
        group: 'favour',
        label: 'Ask for a keen eye',
        gain: { aim: 10, points: 10 },
        text: 'He breathes on your eyes and polishes them with his cuff. The house has far more cobwebs than you thought, and some are looking back.',
        trace: 'You can now see the moss on him.',
      },
      {
        id: 'fire',
        variant: 'b',
        after: 'talk',
        group: 'favour',
        label: 'Ask for fire',
        gain: { item: ['firebomb'], coins: 3, points: 10 },
        text: '"I was saving it for the final battle," he says, fishing it out from under the tea cosy. "It has kept the pot beautifully warm."',
        trace: 'His tea has gone cold. He does not mention it, loudly.',
      },
      {
        id: 'plan',
        variant: 'a',
        after: 'talk',
        group: 'favour',
        label: 'Ask the way',
        gain: { survey: true, item: ['smoke'], points: 10 },
        text: 'He blows a smoke ring with corridors in it. "That is tonight\'s arrangement. It shuffles them at dawn, or would, if we had one."',
        trace: 'The floor plan still hangs under the ceiling.',
      },
      {
        id: 'cushion',
        after: 'talk',
        group: 'favour',
        label: 'Try the cushions',
        gain: { find: true, points: 15 },
        text: 'He leans four degrees to the left. You go in up to the shoulder, and something down there presses a gift into your hand.',
        trace: 'He has not leaned back yet.',
      },
      {
        id: 'sit',
        after: 'talk',
        label: 'Sit down for good',
        gain: { ending: 'sofa', points: 20 },
        text: 'Just for a minute, you say. It really is a remarkable sofa.\n\nSome time later a stranger comes in, soaked to the skin and full of plans. "I came to vanquish them myself," you hear yourself say. The mage passes the biscuits.',
      },
    ],
  },
];
