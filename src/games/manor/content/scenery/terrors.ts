import type { Scenery } from '../types.js';

export const TERRORS: Record<string, Scenery> = {
  pantry: {
    fixtures: [
      {
        names: ['port', 'decanters', 'wine', 'smear'],
        text: 'The level is marked in pencil every night, by the person who lowers it.',
      },
      {
        names: ['obituaries', 'newspaper', 'paper', 'iron', 'family'],
        text: "Still warm. Yours is two lines long, and one of them is about the family's distress at the carpet.",
      },
      {
        names: ['gloves', 'fingers'],
        text: 'White cotton, bought by the gross. It is why there has never been a fingerprint in a house with so much call for them.',
      },
      {
        names: ['dust sheet', 'sheet', 'carpet'],
        text: 'It has an outline drawn on it, so that guests will know how to fall.',
      },
      {
        names: ['table', 'ring', 'candlestick', 'customs'],
        text: 'The tools of the old customs are laid out on the table: candlestick, rope, lead piping. Each has its own little brush.',
      },
      {
        names: ['lost property', 'drawer', 'property'],
        text: 'Each article is ticketed with the date on which it was lost, and the slightly earlier date on which its owner was.',
      },
    ],
  },
  cistern: {
    fixtures: [
      {
        names: ['plank', 'bridge'],
        text: 'Nine feet of deal. It has been given a name, an opening ceremony and a small plaque about the engineer.',
      },
      {
        names: ['water', 'tank', 'bottom', 'tea', 'island'],
        text: 'Black, with a skin on it. It goes up to the house in lead pipes, which improve it.',
      },
      {
        names: ['sign', 'toll', 'tariff', 'notice'],
        text: '*Adults, one leg. Children, one leg. Season tickets, two.*',
      },
      { names: ['legs', 'arms', 'limbs'], text: 'The takings are stacked by the wall in tens, ready for the bank.' },
      {
        names: ['goats', 'viaduct', 'father'],
        text: 'There is a sepia view of the family viaduct. Three goats have been cut out of it, with some violence.',
      },
    ],
  },
  stillroom: {
    fixtures: [
      {
        names: ['jars', 'unlabelled jar', 'eyes', 'curate', 'under-gardener'],
        text: 'The curate is in the third row, in syrup. Asked how he is keeping, he would say that parts of him are excellent.',
      },
      {
        names: ['shelves', 'shelf', 'cupboards'],
        text: 'Lined with fresh paper, scalloped by hand. Dust has heard of this room, and goes round.',
      },
      {
        names: ['labels', 'name'],
        text: 'Yours says *Best Before*, with no date. It appears to be simply an opinion.',
      },
      {
        names: ['jam', 'damsons', 'plums', 'walnuts', 'spoon'],
        text: 'The damson took a prize at the village fête, there being by then no other entrants.',
      },
      {
        names: ['poison', 'arsenic', 'almonds'],
        text: 'Home-made. The shop kind is all very well, but you never know what they put in it.',
      },
      {
        names: ['keys'],
        text: 'Forty on the ring. One opens the box in which the other thirty-nine ought to be kept.',
      },
    ],
  },
  icehouse: {
    fixtures: [
      {
        names: ['ice', 'blocks', 'frost'],
        text: 'Cut from the lake in 1838. One block has a skater in it, still rather pleased with his turn.',
      },
      {
        names: ['dark block', 'dark ice', 'shape'],
        text: 'There is a shape in it, in tweeds, with a very long stride.',
      },
      {
        names: ['plaque', 'label', 'earl', 'fifth earl'],
        text: "The taxidermist's name is at the bottom, with the date on which he began. There is no second date.",
      },
      {
        names: ['tray', 'visiting cards', 'cards'],
        text: 'The callers have all turned down one corner, to show that they came in person. Several have had it turned down for them.',
      },
      {
        names: ['sorbets', 'sorbet', 'ices'],
        text: 'Lemon, violet and a grey one, for cleansing the palate between guests.',
      },
      {
        names: ['door', 'breath', 'cold', 'warm', 'drip', 'winter', 'night'],
        text: '*KEEP SHUT*, says the door. Your breath goes over to read it, freezes, and drops on your foot.',
      },
    ],
  },
};
