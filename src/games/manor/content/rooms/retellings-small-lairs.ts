/** The lairs of vermin and nuisances. */
export const SMALL_LAIR_RETELLINGS: Record<string, { first: string[]; beaten: string[] }> = {
  scullery: {
    first: [
      'The washing-up has reached the ceiling and developed a tide. Something with whiskers is rowing towards you.',
      'A note on the heaped sink says *Back in five minutes*, and is dated 1824. The rats have based a religion on it.',
      'The sink is full of plates, and the plates are full of rats. You have walked in during the fish course.',
      'A rat stands up in the washing-up, wearing an egg cup. You are in its territorial waters.',
    ],
    beaten: [
      'The sink is under new management: a sort of mould.',
      'A small dishcloth flies at half mast.',
      'One bubble rises from the washing-up, and thinks better of it.',
    ],
  },
  linen: {
    first: [
      'The sheets are all the finest lace. They were not bought as lace. Something flutters down to look at your socks.',
      "Shelves of sheets, each with a guest's initials. Something with wings is sucking a mothball like a humbug.",
      'The sheets with eyeholes are kept for best. The other holes are the work of a moth, who has left room for your coat.',
      'The moths have had cold sheets every night for a century. You are the first hot meal to come through that door.',
    ],
    beaten: [
      'The sheets have been avenged, what there is of them.',
      'Nothing is eating the linen. It hardly knows what to do with itself.',
      'A little wing dust lies on the shelf, folded in three.',
    ],
  },
  boots: {
    first: [
      "Rows of guests' boots, left out to be cleaned and never called for. A rat opens the tongue of one and asks your business.",
      'Hobnails, waders, dancing pumps. An old rat lives in a shoe, with so many children that she knows exactly what to do.',
      'The mud on all these boots is from coming in. Something squeaks in a wader, and it is not the leather.',
      'Every boot here has been let to vermin. A young couple are looking round yours, and do not mind a sitting tenant.',
    ],
    beaten: [
      'Forty pairs of boots are available with vacant possession.',
      'The boots have their tongues out, but nothing worse.',
      'The tenants have been given the boot. There was plenty of choice.',
    ],
  },
  dining: {
    first: [
      'The silver rises from the table as you enter. It is good manners, until you see which way it is pointing.',
      'The menu, propped against a cloche, says *Soup, Fish, {name}*. The cutlery has decided to skip to the main course.',
      'There are nine forks at each place. You never knew what the long hooked one was for. It comes over to show you.',
      'A napkin tucks itself into your collar, and adds a sprig of parsley. All down the table, the knives sit up.',
    ],
    beaten: [
      'Dinner is off.',
      'The cutlery is back in its canteen. You have counted the spoons.',
      'A fork quivers in the ceiling. It was the wrong one anyway.',
    ],
  },
  gallery: {
    first: [
      'The family chin gets longer with each portrait. The last needs a second frame, and its owner is climbing out of both.',
      '"Who are its people?" says a portrait. "Nobody," says another. A third, all chin, puts a leg over the frame.',
      'These ancestors were all hung, and several deserved the other spelling. One is easing her chin out of the frame.',
      'You straighten a portrait. She has been leaning that way on purpose since 1740, and comes at you chin first.',
    ],
    beaten: [
      'One ancestor now has both eyes on the same side. It may catch on.',
      'The portraits have cut you dead, which is all they can manage.',
      'There is a pale oblong on the wall. It is the best of the collection.',
    ],
  },
  cloakroom: {
    first: [
      'A footman waits among the wet coats. He hands you a ticket, and looks about for a peg that will take your weight.',
      '"Are you wearing the skin in to dinner," asks the footman, "or shall I hang it with the coats?"',
      'The coats are in rows, some still being worn. A bony footman is coming along the rail with a spare hook.',
      'A skeleton footman edges out from the coats. He takes in your flesh, and murmurs that it is not being worn this year.',
    ],
    beaten: [
      'The footman is in Lost Property, in several of the boxes.',
      'The coats have shrugged, and gone back to dripping.',
      'A notice says that the management accepts no liability.',
    ],
  },
  attic: {
    first: [
      'Everything that ever went missing is in one nest among the trunks. A magpie has just noticed your fillings.',
      'A magpie and a spider have gone into business in the rafters. One takes the valuables to the nest; the other wraps.',
      'You salute the magpie, for luck. It hops off its glittering nest and takes a professional look at the ring finger.',
      'Trunks, cobwebs, and a nest with a chandelier in it. The magpie has always wanted a matching pair of eyes.',
    ],
    beaten: [
      'The nest is in the hands of the receiver, who is you.',
      'No magpies. The rhyme does not say what that is for.',
      'A feather turns in a torn web. The partnership is dissolved.',
    ],
  },
  cellar: {
    first: [
      'A goblin lies under a cask with his mouth open. He sees two of you, and offers to fight the ugly one.',
      'Each bottle bears the name of a guest. A goblin sniffs you, swirls you a little, and goes to find the corkscrew.',
      'A goblin was sent down to count the bottles, and has got it down to an easy number. He is not sharing.',
      '"Full-bodied," says a goblin, of a cask with boots sticking out. He looks you over. "Young. Needs treading."',
    ],
    beaten: [
      'The goblin has been left to breathe, should he wish to.',
      'Somewhere behind the casks, a last hiccup goes unclaimed.',
      'The goblin had a short finish, with notes of floor.',
    ],
  },
  chapel: {
    first: [
      'A blue flame hangs over the pulpit. It asks if anyone knows just cause why you should not be set alight.',
      'The hymn board gives your height, width and depth. A loose candle flame drifts past the font to light you out.',
      'The eternal flame has had enough of it. It comes over the pews at you, looking for something that will finish.',
      "You are in somebody's pew. She was cremated in 1890, and a small blue part of her has come to say so.",
    ],
    beaten: [
      'A thread of smoke goes up, and is turned away.',
      'Here endeth the lesson. It smells of singed hassock.',
      'The candles are keeping to their wicks, and looking devout.',
    ],
  },
};
