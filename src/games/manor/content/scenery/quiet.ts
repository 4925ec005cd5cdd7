import type { Scenery } from '../types.js';

export const QUIET_ROOMS: Record<string, Scenery> = {
  library: {
    fixtures: [
      {
        names: ['librarian', 'woman', 'lady', 'ghost', 'finger', 'bookmark'],
        text: 'From the front, severe. From the side, not there.',
      },
      {
        names: ['shelves', 'shelf', 'bookcase', 'books', 'atlases', 'volumes'],
        text: "Arranged by the author's cause of death. Poetry is mostly under Chest.",
      },
      { names: ['ladder', 'steps', 'rungs'], text: 'Halfway up, someone has left a small cairn.' },
      {
        names: ['sign', 'notice', 'silence'],
        text: 'SILENCE, it says, and has been obeyed for so long that you have a dreadful urge to shout.',
      },
      {
        names: ['loans', 'hollow book', 'where it hurts', 'hints on duelling', 'sermons', 'stamp'],
        text: 'Every loan is stamped with the date it is due back. She keeps her thumb over yours.',
      },
      {
        names: ['biography', 'my biography', 'life story'],
        text: 'You are in the index once, under *Mistakes, see throughout*.',
      },
    ],
    secret: {
      name: 'A raised voice',
      phrases: ['shout', 'shout hello', 'yell', 'scream', 'break the silence', 'make a noise', 'raise my voice'],
      text: 'You shout. The librarian catches it an inch from your mouth, presses it in a dictionary and writes out a card. It goes in a drawer beside her own, from 1888, which has never been used.',
    },
  },
  nursery: {
    fixtures: [
      {
        names: ['girl', 'little girl', 'ghost', 'child', 'hostess'],
        text: 'Ringlets, a pinafore and a slight draught. She has been good for a very long time, and is thinking of stopping.',
      },
      { names: ['dolls', 'nanny', 'guests'], text: "China heads, sawdust bodies. One has a five o'clock shadow." },
      {
        names: ['tea', 'teacups', 'cups', 'teapot', 'tea party', 'party'],
        text: 'There is nothing in the pot, and it has stewed.',
      },
      {
        names: ['toy chest', 'chest', 'toy box', 'toys', 'treasures'],
        text: 'Her treasures live here, and there is just room for one child. The lid has an excellent catch.',
      },
      {
        names: ['rocking horse', 'horse', 'saddle'],
        text: 'Dapple grey, and in a lather. The stirrups have been let down for someone your size to ride it.',
      },
      {
        names: ['wallpaper', 'paper', 'walls'],
        text: 'Lambs, skipping. Towards the dark corner they are skipping faster, and there are fewer.',
      },
    ],
    secret: {
      name: 'Once round the paddock',
      phrases: [
        'ride the rocking horse',
        'ride the horse',
        'ride',
        'mount the horse',
        'rock the horse',
        'sit on the horse',
        'get on the horse',
      ],
      text: 'Three rocks, and you are going flat out over a moor in 1870, with a small girl whooping behind you. On the fourth you are indoors. "Papa said I could have a real one," she says, "when I was eight."',
    },
  },
  ballroom: {
    fixtures: [
      {
        names: ['countess', 'lady', 'woman', 'partner', 'glove', 'hand', 'face'],
        text: "Wonderful bone structure, and you need not take anyone's word for it.",
      },
      {
        names: ['couples', 'dancers', 'dead', 'guests', 'others', 'feet'],
        text: 'They ran out of conversation in 1840. Every so often one of them remarks that it is a good floor.',
      },
      {
        names: ['band', 'orchestra', 'musicians', 'conductor', 'waltz', 'music', 'dance'],
        text: 'The cellist sawed through his instrument years ago, and is making good progress with the chair.',
      },
      {
        names: ['buffet', 'food', 'table', 'salmon', 'drink', 'punch'],
        text: 'Laid out in 1824. The Stilton has twice been asked to dance.',
      },
      {
        names: ['chandelier', 'candles', 'light'],
        text: 'Two hundred candles, all out. They drip anyway, for the look of the thing.',
      },
      { names: ['parquet', 'floor', 'trench'], text: 'At the turns it is worn down to the Roman.' },
    ],
  },
  studio: {
    fixtures: [
      {
        names: ['painter', 'artist', 'man', 'thumb'],
        text: 'He has suffered for his art, and found that it goes better when other people do.',
      },
      {
        names: ['canvas', 'easel', 'painting', 'still life', 'sunsets', 'picture'],
        text: 'Horribly good. He signs with a small brush, and the picture says "ow".',
      },
      {
        names: ['red', 'paint', 'palette', 'tube', 'colour', 'varnish'],
        text: 'The tube has been rolled, slit and licked. The label says *Crimson Lake*, and under that, *Mr Lake*.',
      },
      {
        names: ['bowl', 'fruit', 'pears', 'plate'],
        text: 'He did a grape last week, and the wasp that was in it has never been the same.',
      },
      {
        names: ['portraits', 'sitters', 'wall', 'shoes'],
        text: 'All have been caught with the same expression: that of someone about to ask how long this will take.',
      },
    ],
  },
  coal: {
    fixtures: [
      {
        names: ['sweep', 'chimney sweep', 'man', 'boy', 'hand', 'eyes', 'cap'],
        text: 'He was washed once, at Whitsun, and his mother sent the result back.',
      },
      {
        names: ['coal', 'heap', 'coal heap', 'lumps'],
        text: 'Best Welsh. On still nights you can hear it taking the tenor line.',
      },
      {
        names: ['draught', 'air', 'night air', 'fresh air', 'chute'],
        text: 'It smells of wet grass, and of people who stayed at home this evening.',
      },
      {
        names: ['soot', 'dust', 'kit', 'brushes'],
        text: 'It lies on his kit, his brushes and, now that you have looked, your tongue.',
      },
      {
        names: ['chimneys', 'flues'],
        text: 'They wind down through the house for a surprising distance, and after meals they gurgle.',
      },
    ],
  },
  surgery: {
    fixtures: [
      {
        names: ['doctor', 'physician', 'surgeon', 'man', 'tie'],
        text: 'His diploma is in Latin, and on close reading is a warning.',
      },
      {
        names: ['skeleton', 'patient', 'bones', 'wrist', 'thermometer', 'teeth'],
        text: 'It has been told to keep smiling, and is a model patient.',
      },
      {
        names: ['bed', 'sheets', 'chart', 'pillow'],
        text: 'The line on the chart runs off the bottom, down the bed leg and out towards the churchyard.',
      },
      { names: ['leeches', 'jar'], text: 'Each has a name and a small napkin.' },
      {
        names: ['bottles', 'medicine', 'tonic', 'ether'],
        text: '*The Mixture*, *The Other Mixture*, and *For After the Mixture*.',
      },
      {
        names: ['saw', 'instruments', 'operation'],
        text: "He holds the county record for a leg: nine seconds, including the table's.",
      },
    ],
  },
  lumber: {
    fixtures: [
      {
        names: ['pedlar', 'peddler', 'woman', 'shopkeeper', 'merchant', 'foot'],
        text: 'She has an honest face. It is four coins, and she has others.',
      },
      {
        names: ['wardrobe', 'shop', 'cupboard', 'door'],
        text: 'Push past the coats, and you come out in a cold, enchanted stockroom.',
      },
      {
        names: ['stock', 'wares', 'goods', 'weapons', 'curios', 'tricks', 'brushes'],
        text: 'Weapons, curios and tricks, each sold eleven times. The brushes are the original brushes.',
      },
      { names: ['sign', 'notice', 'guarantee', 'birthday'], text: 'Along the bottom: BIRTHDAYS BOUGHT. NO FORTIETHS.' },
      {
        names: ['dust sheets', 'sheets', 'dust', 'lumber'],
        text: 'Most are furniture. The rest are ghosts, getting some sleep.',
      },
      { names: ['boots', 'my boots'], text: 'You had thought there were years of wear in them. So does she.' },
    ],
  },
  observatory: {
    fixtures: [
      {
        names: ['telescope', 'eyepiece', 'mounting', 'brass', 'rust'],
        text: 'Twelve feet of brass. Engraved by the eyepiece: *Objects may be aware of you.*',
      },
      {
        names: ['stars', 'sky', 'orion', 'moon', 'crater', 'starlight'],
        text: 'They twinkle in turn, like people passing a remark along a pew.',
      },
      {
        names: ['logbook', 'log', 'note', 'entry', 'star chart', 'chart', 'astronomer'],
        text: "The astronomer's notes and charts, with a pencil on a string. Tonight's line is blank, and somebody ought to write in the logbook.",
      },
      {
        names: ['dome', 'roof', 'house', 'windowsill'],
        text: 'It opens to the sky by a crank. The bolts, the bar and the wedged chair were added later.',
      },
      {
        names: ['lens', 'breath', 'glass', 'mist'],
        text: 'In the mist on the far side, something has drawn a small face. It has too many eyes, but it is smiling.',
      },
      {
        names: ['lens case', 'case', 'box'],
        text: 'Morocco leather, with a velvet hollow for each lens and one for a stiff drink.',
      },
    ],
    secret: {
      name: "Tonight's entry",
      phrases: [
        'write in the logbook',
        'write in the log',
        'sign the logbook',
        'fill in the logbook',
        'make an entry',
        'write closer',
        'use the pencil',
      ],
      text: 'You glance up, and write "About the same." There is a long, hurt silence overhead. Then the whole sky shuffles forward, like someone moving up a queue.',
    },
  },
};
