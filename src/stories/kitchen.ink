# title: Dinner Is Judged
# description: Fifty minutes, one mystery basket, an oven that lies, and three jurors who have not enjoyed a meal in years.
# score: points
# status: ⏱️ = clock_shown
# status: 🔔 Roast = roast_shown
# status: 🧁 Soufflé = souffle_shown
# status: Marks = marks_shown
# ending: ladle = The Golden Ladle
# ending: dame = Below Stairs
# ending: admiral = Pressed Into Service
# ending: quill = Please Do Not Eat the Exhibit
# ending: pudding = Saved by the Pudding
# ending: adequate = Technically Dinner
# ending: spoon = The Wooden Spoon
# ending: raw = The Jury Is Out
# ending: nothing = A Light Supper
# ending: fire = Well Done
# ending: van = Chips With Everything

LIST Doneness = raw, under, perfect, over, burnt
LIST Sauces = no_sauce, butter, chilli, foam
LIST Souffles = unmade, baking, soup, risen, leather
LIST Uses = glazed, candied, hidden
LIST Platings = neat, flaming, tin

VAR player = ""
VAR dish = ""
VAR points = 0
VAR clock = 50

// The basket and the oven, drawn from the seed.
VAR roast = ""
VAR kilos = 0
VAR per_kilo = 0
VAR ideal = 0
VAR drift = 0
VAR oddity = ""
VAR sweet = false

VAR dial = 0
VAR timer = 0
VAR roasting = false
VAR cooked = 0
VAR roasted_for = 0
VAR rested_for = 0
VAR baked_for = 0
VAR result = raw
VAR sauce = no_sauce
VAR souffle = unmade
VAR use = hidden
VAR plating = tin

VAR dame = 0
VAR admiral = 0
VAR quill = 0

VAR clock_shown = ""
VAR roast_shown = ""
VAR souffle_shown = ""
VAR marks_shown = ""

~ fill_basket()
You are only here to deliver the napkins. But a finalist for the Golden Ladle has just seen the jury and left through a window, and somebody is tying you into an apron.
"Plimsoll, timekeeper," says a man with a gong. "Name? Quickly. Short ones fit better on the apology."
+ [What is your name? # input: name player]
- ~ spend(0)
"Chef {player}! Fifty minutes. Food on the table before the gong. Go!"
Three jurors watch you like herons at a pond: Dame Ottoline Thrupp, Admiral Bunce, and a critic known only as Quill. Each has ten marks and would like to keep them.
"Psst," says Dob, the washer-up. "I scrape their plates. I know things."
- (gossip)
* [Ask about the Dame (2 min) # words: dame, ottoline, thrupp, ask about the lady, ask about the woman, ask about ottoline, ask about thrupp, ask dob about the dame, tell me about the dame, hear about the dame, learn about the dame]
  ~ spend(2)
  "Ninety-one. Closed a hotel with one eyebrow. She wants butter, salt, a tidy plate and a soufflé that stands up when she enters. No chilli, nothing scorched. And own up to things. She always knows."
  Across the room, the Dame sends back a glass of water.
  -> gossip
* [Ask about the Admiral (2 min) # words: admiral, bunce, ask about the sailor, ask about bunce, ask dob about the admiral, tell me about the admiral, hear about the admiral, learn about the admiral]
  ~ spend(2)
  "Lost his taste buds in an explosion. Only chilli gets through, or flames, or a black crust, which is thirty degrees over what the label says. Hates foam. Loves being shouted at."
  The Admiral is eating the mustard with a spoon, and looking homesick.
  -> gossip
* [Ask about Quill (2 min) # words: quill, critic, ask about the critic, ask about quill, ask dob about quill, tell me about quill, hear about quill, learn about quill]
  ~ spend(2)
  "Bored since birth. Likes foam, despises butter. There's always something horrible in the basket, and Quill wants it on the plate. If you're asked what it all means, never say food."
  Quill is giving the tablecloth two stars.
  -> gossip
+ [Open the basket (0 min) # words: basket, start cooking, start, begin, see the ingredients, look in the basket, check the basket, lift the lid, ready to cook, skip the gossip, show me the ingredients, see what we got] -> basket

=== basket ===
You fling back the lid. {kilos} kilos of **{roast}**!
{roast:
- "duck": It has the look of a bird that was promised something else.
- "turbot": Both its eyes are on one side, and both are on you.
- else: It is the size of a bishop's head and about as easy to get into.
}
Underneath, where a kind person would have put potatoes: **{oddity}**. <>
{oddity:
- "liquorice": Four metres of it, coiled to strike.
- "marzipan": Somebody has modelled it into a small, disappointed Dame.
- "candyfloss": You take it at first for a wig, and so does the Admiral.
- "anchovy paste": The tube is dated, but not in a calendar you know.
- "pickled seaweed": It moves gently, although there is no tide.
- else: It has already eaten through the wrapper and started on the wicker.
}
"The {roast} first!" hisses Dob. "It takes half an hour, give or take. Are you salting it? People notice."
* (salted) [Salt and truss it (4 min) # words: yes, salt it, season it, add salt, truss it, tie it up, salt the {roast}, season the {roast}, use salt, sprinkle salt, of course, truss the {roast}]
  ~ spend(4)
  ~ points += 10
  You salt it and tie it up with the only knot you know. It looks ready to post.
* [Straight in the tin (1 min) # words: no, tin, skip the salt, skip seasoning, throw it in, put it in the tin, no salt, no time, dont bother, straight in the oven, throw it in the tin, dont salt it]
  ~ spend(1)
  You throw it at the tin from two metres. Second attempt, it stays in.
- The label on the {roast} says: **{ideal} °C, {per_kilo} minutes a kilo.**
The oven is called Gladys. On her door, in the shaky hand of a former finalist: **SHE RUNS {size(drift)} °C {drift > 0:HOTTER|COLDER} THAN THE DIAL. TELL MY WIFE.**
+ [Set the dial to how many °C? # input: number dial 100 to 300]
- You spin the dial to {dial}. Inside, that makes {heat()} °C. <>
{
- heat() >= ideal + 60: Gladys roars. Your eyebrows leave. Expect a black crust, and {heat() >= ideal + 100:nearly half|about a third} off the time.
- charred(): Gladys growls. That means a black crust, and about a fifth off the time.
- heat() <= ideal - 30: Gladys yawns. This will take far longer than the label says.
- heat() == ideal:
  ~ points += 10
  Gladys purrs. Nobody has ever understood her before.
- else: Gladys shrugs. Near enough, give or take a few minutes.
}
Now the timer: **{kilos} kilos, {per_kilo} minutes a kilo**, says the label.
"It only rings," warns Dob. "She keeps cooking till you take it out."
+ [Set the timer: how many minutes? # input: number timer 1 to 50]
- ~ roasting = true
~ spend(0)
Slam! {timer >= clock:"Lovely," says Dob. "That won't ring before the gong. I'd keep an eye on it."|The {roast} is on its own now.}
Which leaves the {oddity}. You risk a taste. It is so {sweet:**sweet** that your fillings hum|**salty** that your ears pop}.
"Salty goes with dinner, sweet goes after," says Dob. "Or there's your hat. Lot of room in those hats."
* [Glaze the roast with it (3 min) # words: glaze, make a glaze, coat the roast, baste the roast, brush the roast, paint the roast, glaze the {roast}, use as a glaze, put it on the roast, put it on the {roast}, baste the {roast}]
  ~ use = glazed
  ~ spend(3)
  You melt the {oddity}, lean into Gladys and paint. {sweet:The smell is that of a fairground burning down.|It smells wonderful. You check behind you for a real chef.}
* [Make it into bonbons (5 min) # words: bonbons, make sweets, make candy, make dessert, make chocolates, dip in chocolate, make bonbons, turn it into sweets, sweets, dessert, candy, save it for dessert]
  ~ use = candied
  ~ spend(5)
  You dip the {oddity} in chocolate. {sweet:Dob tries one and has to think about his mother.|Dob tries one and quietly drinks from the sink.}
* [Hide it in your hat (0 min) # words: hat, hide it, stash it, conceal it, get rid of it, stuff it in my hat, put it in my hat, shove it in my hat, use the hat, hide the {oddity}, tuck it under my hat]
  In it goes. Your hat is now heavy, and the kitchen is very warm.
- ~ points += 15 * paired()
-> kitchen

=== kitchen ===
{
- ablaze(): -> fire
- clock <= 0: -> gong
- clock <= 32 && not boarding: -> boarding
- clock <= 18 && not rival: -> rival
}
{
- roasting && percent() > 145: Smoke is coming out of Gladys. **The {roast} is burning.**
- roasting && timer <= 0: {&**The timer is ringing.** The {roast} cooks on regardless.|**That ringing is your roast.** Gladys is not going to stop by herself.}
- souffle == baking && baked_for >= 10: \**The soufflé is up!** {baked_for > 13:It is also turning the colour of a saddle.|It will not be up for long.}
- not roasting && cold(): The {roast} has gone cold. A fly lands on it and shivers.
- clock <= 8: "{minutes(clock)}!" sings Plimsoll, {&warming up his gong arm|breathing on the gong|taking a run-up}.
- else: {&"{minutes(clock)}!" calls Plimsoll, who has never been happier.|The Dame inspects a fork. The fork does badly.|Something rolls off the bench. You let it go. It has its own life.|Quill sighs, and writes down the sigh.|The Admiral has started on the candles.|A waiter looks in, sees your bench, and crosses himself.|The telephone rings. It is the depot, asking where you are with the napkins.|You burn your thumb. There is no time to hop, so Dob hops for you.}
}
+ {roasting} [Check the {roast} (1 min) # words: check the roast, check the oven, open the oven, check gladys, open gladys, remove the roast, remove the {roast}, take the roast, take the {roast}, peek in the oven, pull the {roast}, oven]
  ~ spend(1)
  -> oven
+ {not roasting} [Go and plate up (0 min) # words: plate, serve, dish up, serve dinner, start plating, present the dish, get it on the table, serve the {roast}, plate the food, serve the judges, time to plate, time to serve] -> pass
* {clock >= 5} [Make a sauce (5 to 10 min) # words: sauce, gravy, cook a sauce, prepare a sauce, go to the stove, make gravy, start a sauce, do the sauce, sauce time, work on the sauce] -> stove
* {clock >= 17} [Start a soufflé (6 min) # words: make a soufflé, bake a soufflé, do the soufflé, try a soufflé, make dessert, beat eggs, soufflé time, whisk eggs, get a soufflé going]
  ~ spend(6)
  ~ souffle = baking
  ~ spend(0)
  You beat six eggs as though they know something, and slide the result into the little top oven.
  "Ready in **10 minutes**," whispers Dob. "Ruined in **14**. Don't say anything hurtful near it."
  -> kitchen
+ {souffle == baking} [Take out the soufflé (0 min) # words: remove the soufflé, get the soufflé, pull the soufflé, rescue the soufflé, grab the soufflé, save the soufflé, soufflé out]
  -> unmould -> kitchen
+ {next_bell() > 0} [Wait for the {next_bell() < clock:bell|gong} ({next_bell()} min) # words: wait, do nothing, pass time, kill time, wait for the timer, sit around, wait {next_bell()} minutes, let it cook, twiddle my thumbs, chill, stand around, sit it out]
  ~ spend(next_bell())
  {&You stand perfectly still, holding a whisk. It passes for confidence.|You chop some parsley. Nothing needs parsley.|You wipe a clean bench until it is a thinner bench.}
  {
  - ablaze() || clock <= 0: -> kitchen
  - souffle == baking && baked_for == 10: Ping! -> unmould ->
  }
  {roasting && timer <= 0: Brrring! -> oven}
  -> kitchen

=== stove ===
Three pans, one ring that works. Butter sauce is a classic, and knows it. The chillies come with goggles. The foam is made with a bicycle pump and tastes of having been near something.
"Once you start, you can't leave it," says Dob. "Look at your bells first."
* {clock >= 10} [Butter sauce (10 min) # words: butter, classic, make butter sauce, melt butter, use butter, go with butter, do the butter, pick butter, please the dame]
  ~ sauce = butter
  ~ spend(10)
  You add butter to butter, and finish it with a little butter. At the table, one ancient nostril flares.
* {clock >= 7} [Sea-mist foam (7 min) # words: foam, mist, make foam, use the pump, bicycle pump, go with foam, do the foam, use foam, pump the foam, please quill, sea foam]
  ~ sauce = foam
  ~ spend(7)
  You pump until you have a bowl of expensive nothing. Quill very nearly looks up.
* [Chilli sauce (5 min) # words: chilli, chili, chillies, spicy, hot sauce, goggles, make chilli sauce, make it spicy, use the chillies, go with chilli, make chili, please the admiral]
  ~ sauce = chilli
  ~ spend(5)
  You stir it with a spoon, then with what is left of the spoon. The Admiral lifts his head like an old horse hearing a bugle.
- ~ points += 10
-> kitchen

=== oven ===
{ablaze(): -> fire}
{clock <= 0: -> gong}
You haul Gladys open. After {minutes(roasted_for)}, the {roast} is <>
{doneness():
- raw: \**raw**. {&It looks refreshed, if anything|It appears to be enjoying the sauna}.
- under: \**underdone**: coloured at the edges, stubborn in the middle.
- perfect: \**perfect**. It smells like being forgiven.
- over: \**overdone**, and getting drier while you read this.
- burnt: \**burnt**. It has started to tick.
}
{doneness() < perfect: Dob squints. "Wants {minutes(wanted())} more, that."{wanted() >= clock: He looks at the clock and takes off his cap.}}
+ [Take it out (0 min) # words: remove it, pull it out, get it out, take the roast, take the {roast}, rescue it, remove the {roast}, remove the roast, pull the {roast}, take it out of the oven, out it comes]
  ~ take_out()
  {result:
  - raw: You lift it out barehanded. That is rarely a good sign.
  - under: Out it comes. You turn the best side to the front.
  - perfect: Out it comes, crackling. Dob salutes with the mop.
  - over: Out it comes, a size smaller than you remember.
  - burnt: It hits the bench with a clink.
  }
  <> It will stay warm for **15 minutes**.
+ {doneness() < perfect} [Or give it how many more minutes? # input: number timer 1 to 50]
  ~ spend(0)
  Slam! You wind the timer to {timer}{timer >= clock:, which is optimistic of you, given the gong|, and Gladys settles back to work}.
+ {doneness() >= perfect} [Leave it in (0 min) # words: keep cooking, cook longer, close the oven, shut the door, wait, put it back, let it cook, leave it longer, leave the {roast}, give it longer, let it burn, keep it in]
  You shut the door on it. {&Dob makes a small noise.|"It had so much to give," says Dob.|Dob starts moving things that he is fond of away from the oven.}
- -> kitchen

=== unmould ===
{
- baked_for < 10:
  ~ souffle = soup
  After {minutes(baked_for)}, the soufflé is a drink. It looks up at you, and lies down.
- baked_for < 14:
  ~ souffle = risen
  ~ points += 25
  The soufflé comes out tall, gold and trembling. You carry it to the bench without using your knees.
- else:
  ~ souffle = leather
  After {minutes(baked_for)}, the soufflé slips from your cloth, hits the floor and comes back up to your hand.
}
~ spend(0)
->->

=== boarding ===
The doors bang. The Admiral is in your kitchen, which is against the rules, with his finger in your bowl, which is against several more.
"{player}! Did I ever tell you about the Siege of Port Gristle? Nobody lets me finish it. I think well of a cook who listens."
* (listened) {clock >= 7} [Hear the whole siege (7 min) # words: listen, hear the story, hear him out, let him talk, let him finish, humour him, listen to the admiral, listen to the story, tell me the story, tell me everything, finish the story, im all ears]
  ~ spend(7)
  They eat the horses. They eat the saddles. They eat the chaplain's harmonium. It turns out they were besieging the wrong port. He leaves in tears, much refreshed.
* (peeled) {clock >= 2} [Have him peel potatoes (2 min) # words: potatoes, peel, peeler, put him to work, make him help, give him a job, hand him a peeler, make him peel, give him potatoes, peel the spuds, get him peeling]
  ~ spend(2)
  ~ points += 5
  He finds a sack, draws his sword, and leaves you with a bowl of tiny, frightened potatoes. The Dame likes a potato. He does not like being given one.
* (evicted) [Steer him out (0 min) # words: kick him out, throw him out, send him away, get rid of him, push him out, evict him, get out of my kitchen, shoo, leave my kitchen, no time, tell him to leave, kick the admiral out]
  You put him on the cheese trolley and push. He is still talking as he takes the corner.
- -> kitchen

=== rival ===
A polite scream. At the next bench, the other finalist, Crispin Vole, has caught his tie in the pasta machine and is being slowly made into tagliatelle.
"Help me and I'll do your plating," he gasps. His truffle, the Dame's great weakness, sits unguarded.
* (helped) {clock >= 3} [Wind him back out (3 min) # words: help, help crispin, save crispin, rescue crispin, free crispin, unwind him, free his tie, yes, help the man, save him, reverse the machine, deal]
  ~ spend(3)
  ~ points += 15
  You crank him free. His tie is in nine strips and his dinner is past saving. "Yours to command," he croaks, and starts warming your plates.
* (stole) [Take the truffle (1 min) # words: truffle, steal, steal the truffle, grab the truffle, pocket the truffle, rob him, yoink the truffle, snatch the truffle, snag the truffle, rob crispin]
  ~ spend(1)
  "Oh, I say," says Crispin, going round. You pocket it. At the table, a pair of opera glasses snaps shut.
* [Mind your own dinner (0 min) # words: ignore crispin, ignore him, leave him, keep cooking, do nothing, mind my business, refuse, no, not my problem, leave crispin, focus on my dish, keep working]
  "Quite understand," says Crispin, and advances another notch.
- -> kitchen

=== fire ===
WHUMP. After {minutes(roasted_for)} at {heat()} °C, the {roast} has stopped being dinner and become fuel. Gladys's door flies across the room.
There is a fire blanket, folded by a sadist. There is a jug of something brown that smells of Christmas. There is a back door.
* {clock >= 4} [Unfold the blanket (4 min) # words: blanket, use the blanket, grab the blanket, smother the fire, cover the fire, throw the blanket, smother it, use the fire blanket, smother the flames, put the blanket on]
  ~ take_out()
  ~ spend(4)
  You smother it, beat it and sit on it. What remains would interest a geologist, but it is on a tray and it is yours.
  -> kitchen
* [Throw the jug (0 min) # words: jug, pour the jug, use the jug, douse the fire, pour the liquid, brown stuff, grab the jug, dump the jug, throw the liquid, empty the jug, splash the jug, throw the brown stuff]
  ~ stop_clock()
  It is the brandy.
  Eleven fire engines attend. On the lawn, wrapped in foil like three leftovers, the jury watches the roof go in.
  "Overdone," says the Dame. "Derivative," says Quill. But the Admiral has caught a falling piece of {roast}, and is chewing with his eyes shut. "{player}," he whispers, "I can *taste* it." # ending: fire
  -> END
* [Use the back door (0 min) # give-up # words: run away, flee, escape, leave, exit, door, back door, take the back door, run for the door, leg it, bail] -> van

=== pass ===
Three white plates, each the size of a cartwheel. {souffle == baking:The soufflé is still baking; it comes out when the plates go.} {sauce == no_sauce:You have no sauce.}
"Tidy pleases the Dame," says Dob. "Flames please the Admiral. The tin pleases me, I've only got to wash the one thing."
* {clock >= neat_time()} [Plate it beautifully ({neat_time()} min) # words: tidy, neat, neatly, nicely, pretty, please the dame, arrange it, use the plates, make it look pretty, make it tidy, plate it neatly, make it fancy]
  ~ plating = neat
  ~ spend(neat_time())
  {rival.helped:Crispin's tweezers are a blur. It looks like a brooch.|You place one leaf with tweezers, hate it, and move it a millimetre.}
* {clock >= 2} [Flambé it (2 min) # words: flambe, flames, fire, set it alight, light it, ignite it, torch it, please the admiral, set it on fire, light it on fire, use flames, flambe the {roast}]
  ~ plating = flaming
  ~ spend(2)
  A glug of brandy, a match, and a blue flame that takes the bunting with it.
* [Serve it in the tin (0 min) # words: tin, use the tin, keep the tin, rustic, please dob, leave it in the tin, go with the tin, serve as is, skip the plates]
  You pick up the tin and decide that it is rustic.
+ {pass < 3} [Not yet! Back to work (1 min) # words: back, keep cooking, return, wait, kitchen, not yet, not ready, back to the kitchen, hang on, keep working, make a sauce first]
  ~ spend(1)
  {You run a lap of the kitchen, opening drawers. It feels like work.|You run the same lap the other way. Plimsoll times it, out of habit.}
  -> kitchen
- ~ points += 10 * (plating != tin)
-> service

=== gong ===
\**BONNNG.** "Step away from the food!" cries Plimsoll.
{not roasting:
  There is no time for plates. A waiter makes off with the {roast}, tin and all, and you give chase.
  -> service
}
~ stop_clock()
The {roast} is still inside Gladys, and Plimsoll is padlocking her. No roast, no trimmings: it's the rules. You put a silver dome over an empty plate and walk, as slowly as the law allows.
"And what," he murmurs, "shall I say it is?"
+ [What do you call an empty plate? # input: text dish max 40]
- Up comes the dome. "{dish}," reads the Dame. She turns the plate over, in case.
"{dish}?" roars the Admiral. "I had this at the siege!"
Quill takes a long, slow forkful of air. "Too much going on."
It is, {player}, the only dish in the history of the Ladle that nobody sends back. # ending: nothing
-> END

=== service ===
{souffle == baking: -> unmould ->}
~ stop_clock()
{clock > 0:You hit the doors with {minutes(clock)} to spare.|You hit the doors with nothing left on the clock.} Plimsoll blocks the way, pen over a little gilt card.
"It needs a name, Chef. They will be saying it out loud."
+ [What is your dish called? # input: text dish max 40]
- -> dame_tastes

=== dame_tastes ===
~ dame = 2 + by_doneness(-3, 1, 3, 1, -2) + (basket.salted > 0) + (boarding.peeled > 0) + (plating == neat)
~ dame += 2 * (sauce == butter) - 2 * (sauce == chilli) + 2 * (souffle == risen) - charred() - cold()
"{dish}," reads the Dame, as if identifying a body. {dish == player:"You have named it after yourself. Then you may share the blame."}{dish != player && dish ? "urprise":"At my age, a surprise is a medical event."}
"{minutes(roasted_for)} at {heat()} °C. <>
{result:
- raw: This {roast} has not been cooked. It has been mildly alarmed.
- under: The {roast} and the oven have met, but were not introduced.
- perfect: The {roast} is correct. How annoying.
- over: I have been widowed three times and I am less dry than this {roast}.
- burnt: I have been served ashes. One usually scatters these.
}
<> {charred() && result != burnt:Scorched outside.} {basket.salted:Salted, at least.|No salt.} {cold():Cold, after {minutes(rested_for)} on a bench.} {boarding.peeled:I approve of the potato.} {plating == neat:Tidily laid out, like the late King.} <>
{sauce:
- butter: Butter sauce. Somebody brought you up.
- chilli: The sauce has assaulted me.
- foam: Foam. A cuckoo has spat on my dinner.
- no_sauce: I assume the sauce is coming by post.
}
<> {souffle:
- risen: The soufflé may stay."
- soup: I shall not be drinking the soufflé."
- leather: I shall have the soufflé resoled."
- else: And no soufflé."
}
{rival.stole:She sniffs. "Whose truffle is this?"|She lowers her glasses. "Are you a cook at all?"}
* [{rival.stole:"Crispin's. I stole it."|"I deliver napkins."} # words: tell the truth, be honest, confess, own up, admit it, come clean, {rival.stole:crispin, stole it, stolen, belongs to crispin|no, napkins, delivery, not a cook, no maam, delivery driver}]
  ~ dame += 1 + (rival.stole > 0)
  {rival.stole:"I saw. Ruthless, and truthful. That is how I got my second husband."|"They are very good napkins," she concedes.}
* [{rival.stole:"Mine. I dug it up myself."|"I trained in Paris."} # words: lie, bluff, fib, pretend, {rival.stole:mine, my own truffle, dug it up, found it, say mine, claim it|yes, paris, france, trained, of course, yes maam, say paris, studied in paris}]
  ~ dame -= 1 + (rival.stole > 0)
  {rival.stole:"It has his name tape sewn on."|"Your van is blocking my car."} The eyebrow goes up. Somewhere, a hotel closes.
* [Hand her your apron and go # give-up # words: apron, quit, resign, leave, walk out, run away, give her the apron, take off my apron, hand in my apron, storm out] -> van
- ~ dame = award(dame)
<> She holds up a card: **{dame} out of 10.**
-> admiral_tastes

=== admiral_tastes ===
~ admiral = 2 + by_doneness(-2, 0, 3, 2, 1) + 2 * charred() + 2 * (plating == flaming)
~ admiral += 3 * (sauce == chilli) - 2 * (sauce == foam) + 2 * (boarding.listened > 0) - (boarding.peeled > 0)
"{dish}!" bellows the Admiral. "{~I served on a ship called that. Sank.|Caught that once in the tropics. Six weeks in a hammock.|Lost forty guineas on a horse of that name.} <>
{
- result <= under: Soft in the middle, this {roast}, like the Treasury.
- fire: Heard this {roast} go off from here. Took me right back!
- result == burnt: Now that's a {roast} that has seen action!
- charred(): Proper black crust on this {roast}!
- else: Sound {roast}, but where's the crust?
}
<> {plating == flaming:Arrived on fire, as a dinner should.} <>
{sauce:
- chilli: And the sauce! I can feel my face!
- foam: Foam! Forty years I scraped that off the hull.
- else: Not a chilli in sight.
}
<> {
- boarding.listened: And you sat through my siege."
- boarding.peeled: And you put a flag officer on potatoes."
- boarding.evicted: And you launched me on a cheese trolley."
- else: And served before I could inspect the galley."
}
He looms. "Well? Anything to say?"
* ["Sorry, Admiral." # words: sorry, apologise, apologize, say sorry, beg pardon, forgive me, sorry sir, my apologies, grovel, my bad, apologise to the admiral]
  "Never apologise! It attracts torpedoes."
* ["EAT YOUR DINNER!" # words: shout, yell, scream, bellow, eat, eat it, shut up, shout at the admiral, shout back, eat your food, shut up and eat, roar]
  ~ admiral += 1
  He sits. He eats. "Nanny," he says softly.
- ~ admiral = award(admiral)
<> He signals **{admiral} out of 10**, with flags.
-> quill_tastes

=== quill_tastes ===
~ quill = 2 + by_doneness(0, 2, 2, 0, 0) + 3 * (sauce == foam) - (sauce == butter)
~ quill += 2 * (use != hidden) + 2 * paired() + (plating == tin)
"{dish}," murmurs Quill, {~tasting the words first|turning the card upside down, which helps|as though naming a former lover}. "<>
{
- use == hidden: I was promised {oddity}. Ah. Running down your forehead.
- paired(): {use == glazed:A glaze|Bonbons} of {oddity}. It works. I feel something. Is this an emotion?
- else: {use == glazed:A glaze|Bonbons} of {oddity}. Revolting, but I had not been revolted in that way before.
}
<> {result == under || result == perfect:The {roast} still has something to say.|The {roast} is beyond criticism, and not in the good direction.} {sauce == foam:The foam is barely there. I wish more things were.} {sauce == butter:Butter, however. How very last millennium.} {plating == tin:The tin is brave.|Serving it on a plate was rather obvious.} But what does it *mean*?"
* ["It's dinner. You eat it." # words: dinner, food, eat it, say food, nothing, means nothing, just food, means dinner, no meaning, eat the food]
  ~ quill -= 1
  Quill recoils as if from a wet dog.
* ["It's about loss." # words: loss, grief, sadness, death, sorrow, say loss, means loss, about grief, represents loss, heartbreak, something deep, despair]
  ~ quill += 1
  "I thought so. I could taste the absence."
* ["What do YOU think it means?" # words: ask quill, ask back, return the question, your opinion, you tell me, what do you think, deflect, ask what they think, flip the question]
  ~ quill += 3 * paired() - 1
  {paired():Quill, who liked the {oddity}, answers for some time and is impressed by your insight.|"I think it means that you cannot cook."}
- ~ quill = award(quill)
<> A limp hand awards **{quill} out of 10.**
-> verdict

=== verdict ===
"That makes **{marks()} out of 30**," says Plimsoll, "and the Ladle takes 25."
{
- result == raw: -> raw_deal
- marks() >= 25: -> ladle
- souffle == risen && result >= over && marks() < 18: -> pudding
- dame >= 8 && dame >= admiral && dame >= quill: -> below_stairs
- admiral >= 8 && admiral >= quill: -> pressed
- quill >= 8: -> exhibit
- marks() >= 13: -> adequate
}
-> spoon

= ladle
~ points += 100
Silence. Then a scraping sound: the Dame is running a finger round her {plating == tin:corner of the tin|plate}.
"{dish}," she says, "was not a disappointment." Plimsoll faints into the gong.
The Golden Ladle is yours, {player}! {rival.helped:Crispin and Dob carry|Dob carries} you twice round the kitchen. Then you get somebody to sign for the napkins. # ending: ladle
-> END

= raw_deal
He gets no further. The Admiral has gone the colour of the sea. Quill whispers, "At last, a dish that *does* something," and slides under the table.
{minutes(roasted_for)} was not enough, {player}. Doctors now call the condition {dish}, and it is in all the textbooks. # ending: raw
-> END

= pudding
~ points += 30
But the jury has gone back to the soufflé. The Admiral has drawn his sword. The Dame has him by the ear. Quill is under both of them with a spoon.
You open a pudding shop, {player}, and the queue has its own postcode. The last surviving portion of {dish} props the door. # ending: pudding
-> END

= below_stairs
~ points += 40
No Ladle. But a cane hooks you by the apron. "You start on Monday, {player}. My last cook has been careless and died."
You serve her {dish} every night for nineteen years, and every night she sends it back. She leaves you the house, the butter dish, and a note: *Nearly.* # ending: dame
-> END

= pressed
~ points += 40
No Ladle. The Admiral offers you a consoling rum, and you wake up some way off Norway.
You are Cook to the Fleet, {player}. The crew will do anything to get {dish}, or to avoid it; the reports are unclear. Either way, two countries have surrendered on smelling it. # ending: admiral
-> END

= exhibit
~ points += 40
No Ladle. But Quill is already putting a little rope around the leftovers.
{dish} ({player}, {roast} and despair on {plating == tin:tin|china}) sells to a museum for two million. A cleaner throws it out on the first night. The empty plinth gets even better reviews. # ending: quill
-> END

= adequate
~ points += 15
The jury confers, and finds that it has already forgotten what it ate. The Admiral thinks it may have been a soup. Quill asks when dinner is.
You receive a certificate stating that {dish} occurred. It is made out to somebody else, {player}, but Dob corrects it in gravy, and says you are the best he has seen who didn't use the window. # ending: adequate
-> END

= spoon
The Ladle goes to Crispin Vole, the other finalist, {rival && not rival.helped:who is still in the pasta machine|who has served a bread roll}. The jury asks whether there is a runner-up, and whether it can be the waiter.
You get the Wooden Spoon, {player}, thrown overarm. A photograph of {dish} now hangs in every catering college in the land, beside the one about washing your hands. # ending: spoon
-> END

=== van ===
~ stop_clock()
~ points += 10
You walk out past the bins, into the cool and unjudging night. Dob is already in your van, holding the deep fryer.
{player} & Dob's sells chips in a lay-by, with excellent napkins. Every Friday a long black car pulls up, and a gloved hand comes out for a large portion. "Dreadful," says a voice. "More vinegar." # ending: van
-> END

=== function fill_basket() ===
{RANDOM(1, 3):
- 1:
  ~ pack("duck", 200, 10, RANDOM(2, 3))
- 2:
  ~ pack("turbot", 180, 8, RANDOM(3, 4))
- else:
  ~ pack("pumpkin", 220, 7, RANDOM(4, 5))
}
~ drift = 10 * RANDOM(2, 3) * (2 * RANDOM(0, 1) - 1)
~ sweet = RANDOM(0, 1) == 1
~ oddity = "{sweet:{~liquorice|marzipan|candyfloss}|{~anchovy paste|pickled seaweed|blue cheese}}"

=== function pack(what, degrees, rate, weight) ===
~ roast = what
~ ideal = degrees
~ per_kilo = rate
~ kilos = weight

// All time passes here, so everything in an oven cooks whatever the player is doing. spend(0) redraws the status line.
=== function spend(time) ===
~ clock -= time
{
- roasting:
  ~ timer -= time
  ~ roasted_for += time
  ~ cooked += time * (heat() - 60)
- roasted_for > 0:
  ~ rested_for += time
}
{souffle == baking:
  ~ baked_for += time
}
~ clock_shown = "{clock} min left"
~ roast_shown = "{roasting:{countdown(timer)}}"
~ souffle_shown = "{souffle == baking:{countdown(10 - baked_for)}}"

=== function countdown(left) ===
{
- left > 0:
  ~ return "{left} min"
- left == 0:
  ~ return "now!"
}
~ return "{0 - left} over!"

=== function stop_clock() ===
~ clock_shown = ""
~ roast_shown = ""
~ souffle_shown = ""

// Minutes until the next thing rings, or 0 if nothing will or something already is.
=== function next_bell() ===
{
- roasting && souffle == baking:
  ~ return MIN(clock, MIN(timer, 10 - baked_for))
- roasting:
  ~ return MIN(clock, timer)
- souffle == baking:
  ~ return MIN(clock, 10 - baked_for)
}
~ return 0

=== function heat() ===
~ return dial + drift

// Cooking is counted in minutes times degrees above 60, so a hotter oven is a faster one.
=== function needed() ===
~ return kilos * per_kilo * (ideal - 60)

// ink divides before it multiplies, hence the brackets.
=== function percent() ===
~ return (cooked * 100) / needed()

=== function wanted() ===
~ return MAX(1, (needed() - cooked) / (heat() - 60))

=== function doneness() ===
{
- percent() < 65:
  ~ return raw
- percent() < 90:
  ~ return under
- percent() <= 115:
  ~ return perfect
- percent() <= 145:
  ~ return over
}
~ return burnt

=== function by_doneness(if_raw, if_under, if_perfect, if_over, if_burnt) ===
~ return (result == raw) * if_raw + (result == under) * if_under + (result == perfect) * if_perfect + (result == over) * if_over + (result == burnt) * if_burnt

=== function take_out() ===
~ result = doneness()
~ roasting = false
~ points += by_doneness(0, 15, 50, 15, 0)
~ spend(0)

=== function ablaze() ===
~ return roasting && percent() >= 180

=== function charred() ===
~ return heat() >= ideal + 30

=== function cold() ===
~ return rested_for > 15 && plating != flaming

=== function paired() ===
~ return (sweet && use == candied) || (not sweet && use == glazed)

=== function neat_time() ===
~ return 4 - 3 * (rival.helped > 0)

=== function marks() ===
~ return dame + admiral + quill

=== function award(mark) ===
~ temp given = MAX(0, MIN(10, mark))
~ points += 10 * given
~ marks_shown = "{marks() - mark + given}"
~ return given

=== function minutes(count) ===
~ return "{count} {count == 1:minute|minutes}"

=== function size(number) ===
~ return MAX(number, 0 - number)
