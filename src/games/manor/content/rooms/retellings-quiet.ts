/** The rooms without foes: the landmarks, the quiet rooms and the vaults. */
export const QUIET_RETELLINGS: Record<string, { first: string[] }> = {
  dark: {
    first: [
      'You are in a dark room. Upstairs, a pen writes **{name}** in the guest book, and leaves *Departed* blank.',
      'You are in a dark room, and the door has healed. Someone writes **{name}** in the guest book, from memory.',
      'You are in a dark room. You only came to ask the way. A pen is already putting **{name}** in the guest book.',
      'You are in a dark room. As **{name}** is written in the guest book, it fades from the label in your coat.',
      'You are in a dark room. Overhead, **{name}** is going into the guest book. The ink has had to be held down.',
      'You are in a dark room. A pen writes **{name}** in the guest book. Out in the garden, someone starts to dig.',
      'You are in a dark room. Someone is writing **{name}** in the guest book. You can feel the nib.',
      'You are in a dark room. A pen enters **{name}** in the guest book, under *Breakfast*.',
    ],
  },
  drawing: {
    first: [
      'Heavy curtains, and a mage on a sofa. His staff has been leaning there so long that it has come into leaf.',
      'A mage lies on a sofa, amid heavy curtains. "You find me in mid-quest," he says, and moves his teacup off his chest.',
      'The heavy curtains match the sofa. So, after forty years on it, does the mage.',
      '"None shall pass," says a mage on a sofa, between heavy curtains. "Unless they go round. Most go round."',
    ],
  },
  library: {
    first: [
      'A librarian, flat as a bookmark, points to a sign: ONE LOAN EACH. SILENCE. Then she points to your pulse.',
      'The shelves go up out of sight. So does the ladder. "One loan," whispers the librarian. "We collect."',
      'The librarian is stamping your biography. It is very slim. "One loan," she says. "I should not start a long one."',
      'A shelf fell on the librarian in 1888, and she is proud that she made no noise. She holds up one finger: one loan.',
    ],
  },
  nursery: {
    first: [
      'A small dead girl is pouring tea for her dolls. "Nanny said not to talk to strangers," she says. "That one is Nanny."',
      'A transparent girl sits on the toy chest, among dolls and teacups. "I am seven," she says, "and five hundred quarters."',
      'The dolls are at tea. Their hostess, a small ghost, asks you to excuse the one on the end, who is new and still screams.',
      '"We are playing funerals," says a little girl, handing her dolls the tea. "I always win."',
    ],
  },
  ballroom: {
    first: [
      'The dead are waltzing past the buffet. A countess offers you her hand, and then, with an apology, picks it up.',
      'The band has lost the last page of the waltz, so nobody can stop. A countess is bearing down on you in three-four time.',
      'A countess leaves the waltz to look you over. "Feet!" she says. "How clever of you. The others have worn theirs off."',
      'Forty dead couples, one band, one waltz. A countess has been saving you this dance since before your grandmother was born.',
    ],
  },
  studio: {
    first: [
      'A painter measures you against his thumb. "Life class," he sighs. "At last. And have you any red about you?"',
      'The painter\'s sunsets are all green. "No red," he explains. "You would not be carrying eight pints or so?"',
      'Portraits line the wall, each with empty shoes beneath it. "I capture people," says the painter, scraping for red.',
      "The painter's still life keeps trying to crawl off the plate. He is out of red, and says that you have a lovely colour.",
    ],
  },
  coal: {
    first: [
      'A draught comes through the coal. So does a sweep. "Went up as a boy," he says. "Is it still Tuesday?"',
      'A sweep sits on the coal, in a thread of fresh air. "Don\'t mind the soot," he says. "It\'s all that\'s holding me together."',
      'Night air leaks in behind the coal. "I\'d dig out myself," says a sweep, "only I\'m paid by the hour."',
      '"Forty chimneys outside," says the sweep on the coal heap, "and forty-one in. Feel that draught? I don\'t do that one."',
    ],
  },
  surgery: {
    first: [
      'The doctor looks up from the skeleton in the bed. "Breathing?" he says. "And how long has this been going on?"',
      'A skeleton lies in bed with a thermometer in its teeth. "We have got the fever right down," says the doctor.',
      'The doctor is telling a bedridden skeleton that it is mostly nerves. He wipes his saw on his tie. "Next!"',
      'Leeches, bottles, a skeleton tucked up in bed. "I have never lost a patient," says the doctor. "They are all just here."',
    ],
  },
  lumber: {
    first: [
      'A pedlar leans out of a wardrobe full of stock. "Everything has a lifetime guarantee," she says. "Yours, so be quick."',
      'A pedlar keeps shop in a wardrobe. The sign says CLOSING DOWN SALE, in Latin.',
      '"New stock at midnight," says the pedlar in the wardrobe, and asks what size your boots are.',
      'A pedlar got her foot in the door in 1902, and the house kept it. She trades from a wardrobe now, sitting down.',
    ],
  },
  observatory: {
    first: [
      'The great telescope has one turn left in it. On the star chart, someone has crossed out *Orion* and put *Run*.',
      'A brass telescope, good for one more turn. The astronomer\'s last note reads, "Oh, it is not a *crater*."',
      'The telescope will bear one more turn. Its lens is misted with breath, at the far end.',
      'Rust has left the telescope one turn. When you look up through the dome, several stars stop talking.',
    ],
  },
  strongroom: {
    first: [
      'The family gold lies on scales, under a portcullis. One thing might not be missed. The last man tried two, and now is.',
      'A card on the treasure scales says PLEASE TAKE ONE. The portcullis overhead is there to explain *one*.',
      'The fortune on these scales is all that holds the portcullis up. Such is old money. It could spare one thing.',
      'Purses and heirlooms weigh down the scales that work the portcullis. Take one thing, and it may pass for death duties.',
    ],
  },
  gunroom: {
    first: [
      'Guns, tweeds and a stuffed spaniel. He has one glass eye left, and will turn it blind for one theft.',
      'The guns are racked by quarry: *Grouse*, *Stag*, *Curate*. A stuffed spaniel will let you fetch one thing.',
      'The family shot everything on the estate, ending with the curate. Their stuffed spaniel feels that they owe you one.',
      'A stuffed spaniel minds the guns. He was told to stay, and steps were taken. You could get one thing past him.',
    ],
  },
  boudoir: {
    first: [
      'Lady Ashgrave\'s voice lives on in a scent bottle. "Take one thing," it says. "Not the hat. You have not the neck."',
      '"Is that the carriage?" says her ladyship\'s scent bottle. "Oh. A burglar. Well, one thing, and do stand up straight."',
      'All that is left of Lady Ashgrave is a voice in a scent bottle. "Have one thing. I married for less."',
      'You unstop a scent bottle. "...and *another* thing," says Lady Ashgrave. She will give you one present for listening.',
    ],
  },
  crypt: {
    first: [
      'Death sits on a tomb, scythe across his knees. "Don\'t get up," he says. "Sorry. Habit. Would you like to borrow something?"',
      'Death is waiting to be shown upstairs, and has read all the tombs. "Ask me one favour. People only ever ask the same one."',
      '"You are early," says Death, over his magazine. He checks. "Not very. Still, I could lend you something."',
      "Death has been sent round to the tradesmen's entrance, scythe and all. He will lend you one thing, out of spite.",
    ],
  },
  trophies: {
    first: [
      'Between the stag and the tiger hangs a hero\'s head. "Take one of my things," he says. "And could you scratch my nose?"',
      '"I have them just where I want them," says a hero\'s head, from its plaque. "Still, you may as well have one of my things."',
      "The tiger's plaque says *Bengal, three days*. The hero's says *Landing, one minute*. He offers you one of his things.",
      'A hero\'s head hangs by the tiger. "The prophecy said that I should end up on the board. Do take one of my things."',
    ],
  },
};
