import type { Scenery } from '../types.js';

export const GREAT_LAIRS: Record<string, Scenery> = {
  armoury: {
    fixtures: [
      {
        names: ['weapons', 'walls', 'flowers', 'whetstone'],
        text: 'A chrysanthemum of sabres, a border of pikes. The third countess did the arranging with a whetstone, and deadheaded personally.',
      },
      {
        names: ['plinth', 'pedestal', 'door'],
        text: 'Two ruts run from the plinth to the door and back. It has been a long war, and mostly sentry duty.',
      },
      {
        names: ['rust', 'joints'],
        text: 'It lies about in flakes, like a very old pastry. Not all of it began as iron.',
      },
      {
        names: ['card', 'agincourt'],
        text: '*Agincourt, 1415. Please do not touch.* The second part was tried at the time, without success.',
      },
      {
        names: ['breastplate', 'plate', 'honesty box', 'knight'],
        text: "The knights' spare breastplates are kept for hire. *One careful owner*, says the ticket, *briefly careless.*",
      },
      {
        names: ['visor', 'gauntlet', 'helmet'],
        text: 'The visor has slits for seeing out of, and the gauntlet a dent from being thrown down at tradesmen.',
      },
    ],
  },
  kitchen: {
    fixtures: [
      {
        names: ['pot', 'stockpot', 'cauldron', 'pan'],
        text: 'Copper, with a little step for getting in. There is no little step for getting out.',
      },
      {
        names: ['soup', 'onions', 'carrots', 'stock', 'broth', 'salt'],
        text: 'It has been on since the Regency, and topped up as people called.',
      },
      { names: ['recipe', 'book', 'cookbook'], text: '*Serves twelve, or eight if he has been worrying.*' },
      { names: ['cleaver', 'chopper'], text: 'Notched once for each dinner, and twice for a man with a wooden leg.' },
      {
        names: ['rubber duck', 'duck'],
        text: 'It has the fixed smile of one who knows too much. It would squeak the lot if anyone squeezed it.',
      },
      { names: ['door'], text: 'It swings both ways, for the staff. For ingredients, it does not.' },
    ],
    secret: {
      name: 'The Duck Talks',
      phrases: [
        'squeeze the duck',
        'squeeze the rubber duck',
        'squeak the duck',
        'press the duck',
        'squash the duck',
        'make the duck squeak',
      ],
      text: 'It squeaks for four minutes: names, dates, what was really in the brawn. Then it floats away with its back to you, looking years younger.',
    },
  },
  kennels: {
    fixtures: [
      { names: ['straw', 'bedding'], text: 'Changed weekly, by a different boy.' },
      {
        names: ['chain', 'collar', 'dark', 'draught'],
        text: 'The chain was forged for a battleship. Back in the dark is a link that has been not so much broken as enjoyed.',
      },
      { names: ['bowl', 'dish'], text: 'It was a horse trough. The horse came with it.' },
      {
        names: ['sign', 'notice'],
        text: 'Under BEWARE OF POPPET, someone has added *He only wants to play*, in writing that goes suddenly upwards.',
      },
      {
        names: ['ball', 'moustache'],
        text: 'Well chewed, but it has kept its expression, which is that of a man who is good with dogs.',
      },
      {
        names: ['postman', 'postbags', 'letter', 'post'],
        text: 'Of the last postman there remains one letter. It has waited ninety years for somebody to deliver it.',
      },
    ],
    secret: {
      name: 'The Last Post',
      phrases: [
        'deliver the letter',
        'deliver the post',
        'deliver the mail',
        'post the letter',
        'open the letter',
        'take the letter',
      ],
      text: 'It is addressed to Poppet, so you read it out. *Dear Sir, We write concerning a number of our staff. The bearer will wait for your reply.*',
    },
  },
  laundry: {
    fixtures: [
      { names: ['mangle', 'rollers', 'wringer'], text: 'It has three settings: *Damp*, *Dry* and *Bookmark*.' },
      {
        names: ['shadows', 'pegs', 'line'],
        text: 'They are sent down when the owners have finished with them. A small one is kicking on the line, and could easily be unpegged.',
      },
      { names: ['floor'], text: 'Scrubbed so often that it is two inches lower than the corridor.' },
      { names: ['bucket', 'mop'], text: 'There is a right bucket and a wrong bucket. They are identical.' },
      {
        names: ['linen', 'cottons', 'woollens', 'washing', 'steam', 'blood'],
        text: "Cold water for blood, salt for wine. For what is on the family's linen, they generally use a solicitor.",
      },
      { names: ['starch'], text: 'The butler takes a spoonful in his tea.' },
    ],
    secret: {
      name: 'A Shadow at Large',
      phrases: [
        'unpeg the shadow',
        'unpeg the small one',
        'free the shadow',
        'release the shadow',
        'take down the shadow',
        'let the shadow go',
      ],
      text: 'It drops, shakes itself, and tries on your heels. You are much too big. It makes a rabbit on the wall by way of thanks, and runs off under the door.',
    },
  },
  conservatory: {
    fixtures: [
      {
        names: ['gardener', 'topiary', 'finger', 'judge'],
        text: 'He has never looked so well. He is coming into bud behind the ears.',
      },
      {
        names: ['fig tree', 'figs', 'black fig', 'fruit', 'tree'],
        text: 'It gave all its leaves to the statues, and has seen what they are using them for.',
      },
      {
        names: ['glass', 'rain', 'panes', 'windows'],
        text: 'Every pane is cracked from the inside. The rain is the only thing that has ever tried to get in.',
      },
      {
        names: ['label', 'prize', 'rosette'],
        text: "*First Prize, Climbers.* The judge's signature starts on the card and ends on the ceiling.",
      },
      {
        names: ['arch', 'bench', 'seat'],
        text: '*In memory of Edith, who loved this spot*, says the bench. That is her, at the far end, with the berries.',
      },
      {
        names: ['hat', 'plants', 'shoes'],
        text: "The smaller plants are wearing what is left of the gardener's wardrobe. They take it in turns to have the hat.",
      },
    ],
  },
  tower: {
    fixtures: [
      {
        names: ['great bell', 'bells', 'big bell', 'clapper'],
        text: 'Round the lip runs *I Call The Living, I Mourn The Dead*, and in newer letters, *Please Allow For Overlap*.',
      },
      {
        names: ['smallest bell', 'small bell', 'handbell', 'little bell'],
        text: 'The little ones are cast in spring, and stay with the mother until they can ding.',
      },
      {
        names: ['gutter', 'spout'],
        text: 'Lead, and aimed with great care at the spot where visitors stand to ring the doorbell.',
      },
      {
        names: ['pigeons', 'birds', 'droppings'],
        text: 'They have been working on the floor since 1340, and have raised it by a yard.',
      },
      {
        names: ['wind', 'weather', 'rain'],
        text: 'The wind has brought rain from the north for years, and feels about to change. This would be just the moment to pull a face.',
      },
    ],
    secret: {
      name: 'If the Wind Changes',
      phrases: ['pull a face', 'make a face', 'grimace', 'gurn', 'stick out my tongue', 'pull faces at the wind'],
      text: 'You pull your worst. The wind changes. For ten dreadful seconds you cannot get it off, and a pigeon lands on you with an air of coming home. Then the wind changes back.',
    },
  },
  mirrors: {
    fixtures: [
      {
        names: ['mirrors', 'ninety-nine', 'hundred'],
        text: 'Hung face to face, so that you go on for ever. Somewhere about the fortieth, you have been replaced by a friend.',
      },
      { names: ['frames', 'gilt'], text: 'Carved with cherubs, every one of whom is checking his teeth.' },
      {
        names: ['glass', 'mist', 'smudge'],
        text: 'Cold as a pond, and covered in finger marks. You try your cuff on them, but they are on the other side.',
      },
      {
        names: ['collar', 'sleeves', 'parting', 'hair'],
        text: 'So that is how it looks from the back. People might have said.',
      },
      {
        names: ['hand', 'left hand', 'notes'],
        text: 'You have been doing that thing with your left hand all your life, according to the notes, and it does not make you look thoughtful.',
      },
    ],
  },
  clocks: {
    fixtures: [
      {
        names: ['clocks', 'little clocks', 'ticking'],
        text: 'Carriage, bracket, mantel and alarm. Between them they have measured out the evening, and found you a bit short.',
      },
      {
        names: ['weights', 'pendulum', 'chains'],
        text: 'Lead, and the size of hams. Time hangs heavy here, and this is what they use.',
      },
      {
        names: ['works', 'cogs', 'gears', 'case'],
        text: 'Wheels within wheels, and at the very middle a small one that does nothing and is paid the most.',
      },
      {
        names: ['mouse', 'skeleton'],
        text: 'Hickory, says a tiny headstone. There is room on it for Dickory and Dock.',
      },
      {
        names: ['faces', 'hands', 'dial', 'twelve', 'wall'],
        text: 'All along the wall the hands are nearly together, as at grace.',
      },
      {
        names: ['cuckoo', 'cuckoo clock', 'moment', 'bad moment'],
        text: 'It deals in second-hand moments, and will not say where it gets them. You recognise a Tuesday.',
      },
    ],
  },
  billiards: {
    fixtures: [
      {
        names: ['balls', 'red', 'shot'],
        text: 'The red is ivory and the white is bone. The spot has a lash in it, and is watering from the smoke.',
      },
      { names: ['cue', 'chalk', 'break'], text: 'The club gets through nine a week, and has planted a wood.' },
      {
        names: ['table', 'cloth', 'pocket', 'feet', 'baize'],
        text: 'The slate was got second-hand. Through the cloth, your thumb can make out *Beloved Husband Of*.',
      },
      { names: ['cigar', 'ash', 'smoke'], text: 'Rolled on the thigh of someone who had no further use for it.' },
      {
        names: ['dinner jacket', 'jacket', 'white tie', 'tie', 'evening dress'],
        text: 'Savile Row. The tailor allowed for growth, and was some of it.',
      },
      {
        names: ['door', 'rules', 'committee', 'club'],
        text: "The committee's rules are on the door. *Members wait for the stroke. Members do not eat Members.* The second has been amended to *during*.",
      },
    ],
  },
};
