import type { Scenery } from '../types.js';

export const VAULTS: Record<string, Scenery> = {
  strongroom: {
    fixtures: [
      {
        names: ['fortune', 'gold', 'money', 'treasure', 'coins', 'purses', 'handful'],
        text: 'None of it was earned. The family is very particular about that.',
      },
      {
        names: ['scales', 'balance', 'pans'],
        text: 'Accurate to a whisker. Several have been left in the pan to prove it.',
      },
      {
        names: ['portcullis', 'gate', 'spikes', 'grille'],
        text: "Two tons of iron, and the only member of the household to have done a day's work.",
      },
      {
        names: ['heirlooms', 'sword', 'scabbard'],
        text: 'Each was handed down from father to son, as a rule quite suddenly.',
      },
      {
        names: ['deed box', 'box', 'deeds'],
        text: "The Ashgraves' title to the land is one page long, and says that the other fellow fell.",
      },
      { names: ['card', 'notice', 'sign'], text: 'Engraved, with a gilt edge. On the back it says WE DID ASK.' },
    ],
  },
  gunroom: {
    fixtures: [
      {
        names: ['spaniel', 'dog', 'stuffed spaniel', 'glass eye', 'eye'],
        text: 'Sawdust throughout, and still hopeful. There is a bald patch on his head where people used to pat him.',
      },
      {
        names: ['guns', 'cabinets', 'rack', 'big one', 'blunderbuss', 'powder'],
        text: 'The rack is labelled by bore, from *Snipe* up to *Village*. The powder has always been kept nice and dry, by the fire.',
      },
      {
        names: ['game book', 'book', 'curate', 'quarry', 'pheasant', 'grouse', 'stag'],
        text: 'The curate is entered as "a sporting bird, high and fast, with a curious cry".',
      },
      {
        names: ['tweeds', 'jacket', 'suit'],
        text: 'Woven in the exact colours of a wet hillside, and about as comfortable.',
      },
      { names: ['game bag', 'bag', 'satchel'], text: 'Their game bags come in two sizes, *Brace* and *Clergy*.' },
    ],
    secret: {
      name: 'Good dog',
      phrases: [
        'pat the spaniel',
        'pat the dog',
        'pat his head',
        'pet the dog',
        'pet the spaniel',
        'stroke the spaniel',
        'stroke the dog',
      ],
      text: 'Nothing happens for some time. Then, with a creak of wire and a trickle of sawdust, the tail goes once to the left. He has been saving it since 1893, and will do the right when he can.',
    },
  },
  boudoir: {
    fixtures: [
      {
        names: ['lady ashgrave', 'voice', 'ladyship', 'her ladyship', 'lady', 'temper'],
        text: 'The voice could once stop a hunt at two miles. It has had nothing to do since but mature.',
      },
      {
        names: ['scent bottle', 'bottle', 'scent', 'perfume', 'stopper', 'bulb', 'violets'],
        text: 'Cut glass, like the accent. It has a silk bulb on the side, which you are itching to squeeze.',
      },
      { names: ['hat', 'hatbox', 'feathers'], text: 'It cost the lives of six ostriches and a milliner.' },
      {
        names: ['drawer', 'dressing table', 'present'],
        text: 'Lined with letters from his lordship, which she has corrected and marked out of ten.',
      },
      {
        names: ['cordial', 'medicine', 'glass'],
        text: 'Her doctor allowed her one spoonful a day. Here is the ladle.',
      },
      {
        names: ['corset', 'stays', 'laces'],
        text: 'Her corsets came from the same firm as the Menai Bridge, which has more give.',
      },
    ],
    secret: {
      name: 'A breath of violets',
      phrases: [
        'squeeze the bulb',
        'squeeze the bottle',
        'spray the scent',
        'spray the perfume',
        'press the bulb',
        'puff the scent',
      ],
      text: 'Out comes a little mist, and in it a much younger voice, laughing on a staircase. "Oh, take your time, Tibbles," it says. "I shall wait." The bottle says that it has no idea who that was.',
    },
  },
  crypt: {
    fixtures: [
      {
        names: ['death', 'reaper', 'grim reaper', 'skeleton', 'knees', 'pocket', 'tip'],
        text: 'Shorter than you expected. Everybody tells him so, and it is generally the last thing they say.',
      },
      {
        names: ['tombs', 'grave', 'coffin', 'epitaphs'],
        text: 'Every inscription says *Not Dead But Sleeping*. He has been round with a pencil, putting *See me*.',
      },
      { names: ['scythe', 'blade', 'edge'], text: 'So sharp that the draught goes past it in two halves.' },
      {
        names: ['magazine', 'crossword', 'page'],
        text: '*Country Life.* He takes it to see how the other half lives.',
      },
      {
        names: ['hourglass', 'sand', 'fire bucket', 'bucket'],
        text: 'Yours is in there among the others. You had always thought of it as larger, and less like an egg timer.',
      },
    ],
  },
  trophies: {
    fixtures: [
      {
        names: ['hero', 'head', 'heads', "hero's head", 'man', 'nose'],
        text: 'A fine jaw, with nothing to follow. His nose itches day and night, and he lives in hope that someone will scratch it.',
      },
      { names: ['tiger', 'cat'], text: 'The taxidermist had never seen a tiger, and worked from an aunt.' },
      { names: ['stag', 'deer', 'antlers'], text: 'Monarch of the Glen, and now of the hats.' },
      {
        names: ['plaque', 'board'],
        text: 'Polished oak. There is a blank one alongside, with a pencil mark at about your collar size.',
      },
      {
        names: ['things', 'sword', 'flask', 'plan b', 'plan', 'advice', 'prophecy'],
        text: 'He came with a sword, a flask, a spare plan and any amount of advice. He thought a helmet would be fussing.',
      },
    ],
    secret: {
      name: "A hero's reward",
      phrases: [
        'scratch his nose',
        'scratch the nose',
        "scratch the hero's nose",
        'scratch the hero',
        'rub his nose',
        'scratch the itch',
      ],
      text: '"Left a bit. Down. *Oh.*" His eyes close. Through the wall, in the next room, you hear one boot drumming on the floor like a spaniel\'s.',
    },
  },
};
