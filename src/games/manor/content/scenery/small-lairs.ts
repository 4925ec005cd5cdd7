import type { Scenery } from '../types.js';

export const SMALL_LAIRS: Record<string, Scenery> = {
  scullery: {
    fixtures: [
      {
        names: ['washing-up', 'washing up', 'plates', 'dishes', 'crockery', 'banquet', 'fish'],
        text: 'It lies in strata, like a cliff. A geologist could show you where the trifle died out.',
      },
      {
        names: ['sink', 'plug', 'drain'],
        text: 'Stone, and deeper than the foundations. The plug chain goes down taut, and now and then gives two tugs.',
      },
      {
        names: ['water', 'tide', 'waters', 'dishwater', 'ceiling'],
        text: 'High water is marked on the ceiling, in gravy.',
      },
      {
        names: ['note', 'message'],
        text: '*Back in five minutes.* Scholars are divided on whether the minutes are meant literally.',
      },
      {
        names: ['civilisation', 'civilization', 'religion'],
        text: 'It got as far as the wheel, the arch and a dim fear of soap.',
      },
      {
        names: ['egg cup', 'eggcup', 'cup'],
        text: '*A Present from Margate.* Three wars have been fought over the succession.',
      },
    ],
  },
  linen: {
    fixtures: [
      {
        names: ['sheets', 'linen', 'shroud', 'bedding'],
        text: 'The *Singles* and *Doubles* are worn thin. Nobody has ever complained of a *Final*, or sent one back.',
      },
      {
        names: ['shelves', 'shelf', 'lavender'],
        text: 'Slatted, so that the air can get at things. Something about your length has been airing on the top one since Lent.',
      },
      {
        names: ['initials', 'labels'],
        text: 'Yours are here, in blue silk. The needle has been left in, for the date.',
      },
      {
        names: ['holes', 'lace', 'eyeholes'],
        text: 'Mostly they come in pairs, for seeing out of. One sheet has three, and the family does not discuss him.',
      },
      { names: ['mothball', 'humbug'], text: 'Sucked to a sliver, and stuck back under the shelf for later.' },
      {
        names: ['door'],
        text: 'It is padded on the inside, and tucked in at the corners by someone who trained in a hospital.',
      },
    ],
  },
  boots: {
    fixtures: [
      {
        names: ['boots', 'shoes', 'tongue', 'pairs', 'leather'],
        text: 'The hour at which each guest wished to be woken is chalked on the sole. Somebody has added *Ha*.',
      },
      {
        names: ['row', 'gap', 'your boots', 'my boots', 'my shoes'],
        text: 'The last place in the row was reserved for your own pair, some weeks before you were invited.',
      },
      {
        names: ['hobnails', 'hobnail boots', 'nails'],
        text: 'Made for a sexton. The left sole is worn through just where the spade goes.',
      },
      { names: ['waders'], text: 'Thigh-high, and last worn in a pond that was rather more than that.' },
      {
        names: ['dancing pumps', 'pumps', 'dancing shoes'],
        text: 'One toe keeps starting a waltz and losing its place. If only someone would count them in.',
      },
      {
        names: ['mud', 'dirt'],
        text: 'Clay from the drive, gravel from the steps, and two long furrows from a change of mind.',
      },
    ],
    secret: {
      name: 'The Last Waltz',
      phrases: [
        'count them in',
        'count the pumps in',
        'count in the pumps',
        'count to three',
        'count one two three',
        'say one two three',
        'waltz with the pumps',
        'dance with the pumps',
      ],
      text: '"*One*, two, three." The pumps sweep twice round the room, and a pair of farmer\'s boots gets shyly up to join them. He treads on her throughout. They go back to the row side by side.',
    },
  },
  dining: {
    fixtures: [
      {
        names: ['table', 'tablecloth'],
        text: 'Mahogany, with a groove round the edge and a slight slope towards a bucket.',
      },
      {
        names: ['place card', 'card', 'place', 'plate', 'name'],
        text: "You have been put between the potatoes and a bishop's widow. She has asked for the leg.",
      },
      {
        names: ['cloche', 'dish', 'big dish', 'lid', 'cover'],
        text: 'Silver, and nearly six feet long. The inside of the lid is covered in small, polite knuckle marks.',
      },
      { names: ['menu'], text: 'You are in French, and sound delicious.' },
      {
        names: ['napkin', 'parsley', 'sprig', 'serviette'],
        text: 'The napkin is for the drips. The parsley, like you, will be pushed to the side of the plate.',
      },
      {
        names: ['silver', 'spoons', 'forks', 'hooked fork', 'crest'],
        text: 'Each piece bears the Ashgrave crest, a guest couchant, and the motto *Is There Any More Of Him?*',
      },
    ],
  },
  gallery: {
    fixtures: [
      {
        names: ['ancestors', 'portraits', 'paintings', 'pictures', 'ashgraves', 'family', 'generations'],
        text: "Each rests a hand on the thing that he loved best: a globe, a spaniel, an elder brother's windpipe.",
      },
      { names: ['chin'], text: 'It came over with the Conqueror, and landed some minutes before him.' },
      { names: ['frames', 'gilt'], text: 'The gilt is rubbed bare along the bottom edges, like the top of a stile.' },
      {
        names: ['eyes'],
        text: 'Three centuries of following people up and down this room have worn little grooves in the paint.',
      },
      {
        names: ['wall', 'dog'],
        text: 'One small oil on the wall is of the family dog. He has the chin too, and there has been talk.',
      },
    ],
  },
  cloakroom: {
    fixtures: [
      {
        names: ['coats', 'furs', 'cloaks'],
        text: 'Still wet from the night that each one arrived. The furs have huddled together at one end, and had a litter.',
      },
      { names: ['pegs', 'hook', 'hanger'], text: 'Brass, numbered, and set just too high for the feet to touch.' },
      {
        names: ['ticket', 'number'],
        text: '*Not transferable. Articles left after midnight become the property of the house.* Under *Article*, it says *Bearer*.',
      },
      {
        names: ['rail', 'rows'],
        text: 'It runs off into the dark, further than the house does. A party that set out along it in 1880 still sends back the odd glove.',
      },
      {
        names: ['skin', 'flesh', 'layer'],
        text: 'Yours is off the peg and going at the elbows, but you have had it a long time and it keeps the rain out.',
      },
      {
        names: ['pockets'],
        text: 'Every one has been turned out by the staff, and tucked back in by the owner, afterwards.',
      },
    ],
  },
  attic: {
    fixtures: [
      {
        names: ['nest', 'valuables'],
        text: "Lined with other people's wills, which are softer than moss and have caused more trouble.",
      },
      {
        names: ['rafters', 'cobwebs', 'web', 'beams', 'roof'],
        text: 'The worm finished the rafters years ago. The cobwebs are now structural.',
      },
      {
        names: ['trunks', 'luggage', 'chest'],
        text: 'Labelled for Cairo, Simla and Home. The one marked *Not Wanted On Voyage* is humming a hymn, and stops as if hoping that you will knock.',
      },
      {
        names: ['rings', 'wedding rings', 'ring finger', 'finger'],
        text: 'Engraved *Till Death*, most of them, and it has been interesting to see who meant it.',
      },
      {
        names: ['spectacles', 'glasses', 'watch chains', 'chains', 'buttons'],
        text: 'Their owners were all told that they must have put them down somewhere.',
      },
      { names: ['chandelier'], text: 'It went from the ballroom one drop at a time, during a single long speech.' },
    ],
    secret: {
      name: 'Not Wanted on Voyage',
      phrases: [
        'knock on the trunk',
        'knock',
        'knock on the lid',
        'tap on the trunk',
        'rap on the trunk',
        'knock on the luggage',
      ],
      text: '"Is this Bombay?" says an aunt. You say not yet. "I thought it was very smooth," she says, and goes on to the next verse.',
    },
  },
  cellar: {
    fixtures: [
      {
        names: ['bottles', 'hendersons', 'jenkinses'],
        text: 'The Hendersons fill a whole rack. They only stopped to ask the way.',
      },
      {
        names: ['casks', 'dry cask', 'barrel', 'keg'],
        text: 'Oak, with the hoops let out a little round the middle, as one does at that age.',
      },
      {
        names: ['labels', 'names', 'surnames', 'dates', 'number'],
        text: '*Miss Pym, 1790 to 1861. Dry, with a good deal of acid. Does not travel. Did not go with anything.*',
      },
      { names: ['corkscrew'], text: 'It takes two hands, and has an attachment for getting the hat off first.' },
      { names: ['boots', 'feet'], text: 'Good ones, still laced. They are given a quarter turn every spring.' },
      {
        names: ['wine', 'cellar', 'glass'],
        text: 'One glass has been poured and left out, beside a card: *Absent Friends.* Nobody has ever stayed long enough to propose the toast.',
      },
    ],
    secret: {
      name: 'Absent Friends',
      phrases: [
        'propose the toast',
        'toast absent friends',
        'raise the glass',
        'make a toast',
        'say absent friends',
        'say cheers',
        'toast the bottles',
      ],
      text: '"Absent friends," you say. All down the cellar, four thousand bottles clink gently against their neighbours. "*Present*," says a Henderson.',
    },
  },
  chapel: {
    fixtures: [
      {
        names: ['pews', 'seats', 'aisle', 'hassock'],
        text: "The family's has cushions, a stove and a door, so that they need not meet God socially.",
      },
      { names: ['altar'], text: 'Bare, but for a forwarding address.' },
      {
        names: ['candles', 'wicks', 'wax', 'eternal flame'],
        text: 'Each was lit for a soul in peril. They are ordered by the ton.',
      },
      {
        names: ['pulpit', 'hymn board', 'board', 'hymn', 'sermon'],
        text: 'The hymn board hangs on the pulpit, with the last number ringed. The chapel is holding its breath for someone to sing the hymn.',
      },
      {
        names: ['font', 'holy water'],
        text: 'Eleven generations of Ashgraves were held over it. You can see the marks where they hung on.',
      },
      {
        names: ['poor box', 'box', 'collection', 'collection box'],
        text: '*For the Deserving Poor.* The first earl had the slot made a shade narrower than any coin.',
      },
    ],
    secret: {
      name: 'The Last Hymn',
      phrases: [
        'sing the hymn',
        'sing a hymn',
        'sing the last hymn',
        'sing the last number',
        'hum the hymn',
        'start the hymn',
      ],
      text: 'You begin *Abide With Me*. From under the flagstones, slightly behind the beat, some two hundred voices assure you that they will.',
    },
  },
};
