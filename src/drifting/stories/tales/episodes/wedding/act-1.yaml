# The request, the meeting of the families, the seating, and the night before.
routines:
  appoint:
    - set: captain = who
    - if: familiar(hild)
      then:
        - hild: I told them, I've sailed with this lot, and most of the time there was air.
    - if: past('empty_chairs')
      then:
        - hild: We're short in the back row, as you know. We'll not speak of it today. I've put their chairs out.
    - log: We are to marry <groom> to <bride>. <captain> is being the captain.
  families:
    - cases:
        past('pirate_grudge') and familiar(marrable):
          - marrable: I have sworn to see this ship in flames, and I shall. But it's her day. I have brought a fish slice.
          - set: uproar += 1
        past('pirate_friend') and familiar(marrable):
          - marrable: My darlings! I have told everybody that they're to steal nothing but the scene.
    - if: past('hull_hole')
      then: Several of the pirates point out the table on your wall to their wives, as their own work.
    - find: first_sign

scenes:
  asking_act:
    pool: asking
    at: bridge
    cast: [hild]
    text:
      - hild: Which of you's captain? Only it says here you can marry folk, between gates. My bass trombone's been engaged forty-one years, and he's starting to get talked about.
      - who: Why not a church?
      - hild: Her side's wanted in all of them. She does the costumes for some pirates.
    things: {the Merchant Shipping Act: [paper], the captain's cap: [cloth]}
    options:
      - label: Put on the cap, and look ordained
        like: [wear the cap, say I am captain]
        roll: [heart, skin]
        tags: authority
        success:
          - It comes down over <who>'s ears. She says that it'll do from the back.
          - edge: 2
        fail: There is a sandwich in it. She says that she has seen bishops do worse.
      - label: Ask what took them so long
        like: [ask why so long, ask about the couple]
        do:
          - hild: They've only met the once. She held his coat while they robbed him. It's been all by post since, and he doesn't like to rush.
    then: {run: appoint}
  asking_ham:
    pool: asking
    at: hold
    cast: [bellwether, hild]
    text:
      - The cargo is ninety gilt chairs, a ham and a nun.
      - bellwether: Has nobody told you? You're doing a wedding! He's seventy-nine and she's a pirate. They've been writing for forty-one years. I do both sorts of function, so I've brought lilies, to be on the safe side.
      - hild: It has to be a captain, and it has to be before the gate. Who's it to be?
    things: {the ham: [food, heavy], the lilies: [plant], the chairs: [furniture]}
    options:
      - label: Toss for it
        like: [flip a coin, draw lots]
        do: <who> loses, and is handed a small black book with a ribbon in it. The ribbon is at Burial.
      - label: Audition, with “Dearly beloved”
        like: [volunteer, try the words]
        roll: [mouth, heart]
        tags: [authority, charm]
        success:
          - The nun says that it gave her quite a turn, and that <who> would be lovely at a graveside.
          - edge: 2
        fail: It comes out like an announcement about luggage. Nobody else has offered.
    then: {run: appoint}
  asking_himself:
    pool: asking
    at: galley
    cast: [groom, hild]
    text:
      - A very old man has been standing in the galley door for some time, turning his cap round. The rest of a brass band is queued up behind him, pushing.
      - groom: I wondered if you'd marry me. To somebody. If it's no trouble.
      - hild: She's called <bride>, she's with the pirates, and they've been courting by post for forty-one years. They'll be alongside at six. Say yes, he can't stand for long.
    things: {his cap: [cloth], a photograph: [paper]}
    options:
      - label: Say that it would be an honour
        like: [say yes, agree]
        do:
          - He goes on looking anxious until the bandmaster gives him a thumbs-up.
          - set: groom.trust += 1
      - label: Ask her to go back to the part about the pirates
        like: [ask about the pirates, set conditions]
        roll: [mouth, brain]
        tags: bargaining
        success:
          - <who> gets it in writing that cutlasses will be worn peace-tied, with a bow.
          - edge: 2
        fail:
          - hild: There's only fifty. You'll not notice them, once we're playing.
    then: {run: appoint}

  meeting_boarding:
    pool: meeting
    title: The Bride's Side
    at: airlock
    cast: [marrable, bride, groom, hild]
    text:
      - The bride's family have never come aboard a ship in any other way, so they do it with grapnels, screaming, in buttonholes. The band forms square.
      - Through the smoke walks a tiny woman with pins in her lapel. She stops in front of <groom>, and has a good look.
      - bride: You've shrunk. So have I. That's all right, then.
      - run: families
    things: {the grapnels: [weapon], a tray of sherry: [drink]}
    options:
      - label: Get between the two sides with the sherry
        like: [serve drinks, hand round sherry]
        roll: [legs, heart]
        tags: [food, nerve]
        success: Nobody can hold a cutlass, a glass and a plate. It is the whole principle of the buffet.
        fail:
          - It is sweet sherry. The band takes this as siding with the pirates.
          - set: uproar += 2
      - label: Run a cloakroom, for weapons and instruments
        like: [collect the weapons, disarm them]
        roll: [brain, mouth]
        tags: [authority, paperwork]
        success: Fifty cutlasses go in, and a bassoon that <who> was not sure about.
        fail:
          - The tickets get mixed. A cornet player now has a blunderbuss, and likes it.
          - set: uproar += 2
      - label: Let Dob do the introductions
        like: [ask dob, let dob introduce them]
        when: past('dob_aboard')
        sense: 4
        do: He knows all the one side, and apologises to all the other. By the end everybody is united in telling him to stop.
    ideas:
      - label: Scream back, and welcome them aboard
        like: [surrender, put my hands up, play along, fight the pirates]
        do:
          - You put up a token resistance, and are tied to the hatstand. The pirates say that it is nice to be among people who know how things are done.
          - edge: 1
  meeting_fanfare:
    pool: meeting
    title: The Bride's Side
    at: airlock
    cast: [marrable, bride, groom, hild]
    text:
      - <marrable> enters first, in white, with a train. The band strikes up, sees its mistake, and stops one by one.
      - marrable: This old thing? I am merely giving her away. She's behind me somewhere, doing my hem.
      - <bride> stands up, takes the pins out of her mouth, and shakes hands with her intended. Neither lets go.
      - run: families
      - hild: That woman's not wearing that tomorrow.
    things: {the train: [cloth], a jug of beetroot: [food]}
    options:
      - label: Tell the Captain that great actresses wear grey
        like: [persuade her to change, flatter her]
        roll: [mouth, eyes]
        tags: [charm, lying]
        success:
          - marrable: So that one has to look for me. Oh, that's cruel. That's marvellous.
        fail:
          - She asks who, for instance. <who> names her understudy.
          - set: uproar += 2
      - label: Shut the train in the outer door
        like: [trap her dress, tear off the train]
        roll: [fingers, legs]
        tags: stealth
        success: Eleven yards of satin leave for Jupiter. What remains is quite suitable.
        fail:
          - She is still in it, and goes back up the corridor like a tape measure.
          - set: uproar += 2
      - label: Let the goat see it
        like: [use the goat, let the goat eat it]
        when: past('goat_aboard')
        sense: 4
        do: It starts at the far end. By supper it has reached the knee, and the question has settled itself.
  meeting_presents:
    pool: meeting
    title: The Bride's Side
    at: hold
    cast: [marrable, bride, groom, hild]
    text:
      - The happy couple have been put on two chairs, a yard apart, and are taking small looks at each other. The pirates file past with the presents. The last is a silver cup.
      - run: families
      - hild: That's the Area Championship. That's got our name on it. That went missing forty-one years ago, on the night these two met.
      - marrable: And we have kept it beautifully.
    things: {the cup: [container], the toast racks: [small]}
    options:
      - label: Rule that it counts as something borrowed
        like: [say it was borrowed, make peace]
        roll: [brain, mouth]
        tags: [authority, bargaining]
        success: Both sides look for the insult in this, and by the time that they give up there is trifle.
        fail:
          - The band works out the interest.
          - set: uproar += 2
      - label: Fill it with rum, and start it going round
        like: [pour drinks, fill the cup]
        roll: [skin, arms]
        tags: food
        success: It holds two gallons. On the third lap nobody can read the name.
        fail:
          - The band is Methodist. It turns out that this was all that was holding them back.
          - set: uproar += 2
      - label: Give the band their tuba back, as a swap
        like: [offer the tuba, show them the tuba]
        when: past('tuba_scrubber')
        sense: 4
        do: You can't spare it, but they are taken down in parties to visit it, and come back softened. It has done well for itself, they say.
    ideas:
      - label: Saw the cup in half
        like: [split the cup, share the trophy, give the cup to the couple]
        do:
          - The band gets the half with the name, and the pirates get the half with the hallmark. Each goes off feeling that it has swindled the other, which is the foundation of any family.

  seating_plan:
    pool: seating
    at: galley
    cast: [bellwether]
    text:
      - bellwether: Now, the tables. Nobody can be next to anyone they've marooned, or anyone who came in early in the Elgar. And the one-armed gentlemen like to go in pairs, for the clapping.
      - {if: past('cold_sleeper'), then: "She has put down the passenger in your freezer for table nine, to keep the wine cool."}
      - {if: past('ennit_aboard'), then: "Ennit has done the place cards. Each gives the guest's dimensions, and says whether they are washable."}
    things: {the place cards: [paper, small], the ham: [food]}
    options:
      - label: Work it out properly, with string
        like: [do the seating plan, solve it]
        roll: [brain, eyes]
        tags: [paperwork, science]
        success: There is exactly one solution. It puts you in the corridor.
        fail:
          - It is perfect, and then somebody opens a door.
          - set: uproar += 1
      - label: Put all the worst ones together
        like: [seat troublemakers together, make one bad table]
        do:
          - Table six is carried in already fighting. The others find it a bond.
          - set: uproar += 1
          - edge: 2
      - label: Leave it to Tolliver
        like: [ask the steward, let tolliver do it]
        when: past('steward_aboard')
        sense: 4
        do: It ranks the pirates by the tonnage that they have sunk and the band by pitch. Everybody is faintly ashamed, and sits up. You have not seen it so happy since the liner.
    ideas:
      - label: Take away the chairs
        like: [have a buffet, let them stand, let them sit anywhere]
        do:
          - Nobody can be put next to anybody. They drift about with plates, looking for whoever they were going to hit.
  seating_cake:
    pool: seating
    at: galley
    cast: [bellwether]
    text:
      - The cake has five tiers, and is ticking.
      - bellwether: That's the pirates' cook. He says that it's traditional, and only a small one. I shouldn't mind, except that it's set for the speeches, and I've just the two stretchers.
      - {if: past('beast_trophy'), then: "The head on the wall has been given a carnation, and is watching with interest."}
    things: {the cake: [food, dangerous], the icing bag: [small]}
    options:
      - label: Go in through the marzipan
        like: [defuse the cake, cut the wire]
        roll: [fingers, brain]
        tags: [explosives, food]
        success: There is a pink wire and a white wire. <who> eats the pink one, and it stops.
        fail:
          - It now has four tiers, and the galley has a decorated ceiling. The cook is hurt.
          - hurt: 1
          - set: uproar += 1
      - label: Ask the cook, as a favour, to make it sparklers
        like: [talk to the cook, persuade the cook]
        roll: [mouth, heart]
        tags: charm
        success: He says that it won't feel like a wedding, but he goes and gets his spoon.
        fail:
          - He takes it out, and you see him put it in the ham.
          - set: uproar += 1
      - label: Leave it by the duct for a minute
        like: [feed it to the beast, use the beast]
        when: past('duct_beast')
        sense: 4
        do: Far off in the ship there is a muffled thud, and a contented sigh. The cake is pushed back out, with only the one hole in it.
    ideas:
      - label: Put the cake out of the airlock
        like: [throw the cake into space, get rid of the bomb, jettison it]
        do:
          - It goes off a mile astern, in pink. Everybody says “Aah”, and for the rest of the week you are flying through sultanas.
          - set: uproar += 1
  seating_banns:
    pool: seating
    at: bridge
    cast: [bellwether]
    text:
      - bellwether: The banns have to go out over the wireless, three times, with her full name and address. It's a pity that there's a reward. Perhaps nobody will be listening!
      - The patrol's channel is the only one that counts.
    things: {the radio: [machine], the banns: [paper]}
    options:
      - label: Read them as part of the shipping forecast
        like: [disguise the banns, read them boringly]
        roll: [mouth, skin]
        tags: lying
        success: “Spinster, of no fixed orbit, moderate, becoming married later.” The night sergeant has never slept so well.
        fail:
          - A voice asks you to spell that. The pirates spend the night at action stations, and blame the band.
          - set: uproar += 1
      - label: Send them very fast, as a squeak
        like: [speed up the message, encode it]
        roll: [fingers, brain]
        tags: computers
        success: It takes a fifth of a second. No impediment is squeaked back.
        fail:
          - It goes out very slowly instead, and is still going at breakfast.
          - set: uproar += 1
      - label: Ring the Marshal, and ask her to be out
        like: [call the marshal, use the favour]
        when: past('marshal_favour')
        sense: 4
        do: There is a long hiss. “Didn't catch that,” says Marshal Oke. “Won't catch it the next two times, either. Tell her good luck.”
    ideas:
      - label: Read them with the radio unplugged
        like: [turn the radio off, pretend to broadcast, whisper them]
        do:
          - bellwether: It only says that they have to go out over the wireless. Hold it a bit lower, my lamb, and speak across the top.

  eve:
    then:
      - interlude: 1
      - privately: aside
      - next: parties
  parties:
    title: The Night Before
    at: hold
    text:
      - one_of:
          - The band takes him off to the engine room, and the pirates take her to the bunks. Somebody had better go with each.
          - There are to be two parties, at opposite ends of the ship, and you are asked to both.
          - At nine the sexes are separated, as far as anyone can tell under the hats.
    then:
      - cases:
          chance(33): {split: [stag_march, hen_dress]}
          chance(50): {split: [stag_advice, hen_plank]}
          else: {split: [stag_lamp, hen_box]}
      - next: small_hours
  small_hours:
    at: galley
    text:
      - one_of:
          - Over the last of the washing-up, you compare notes.
          - Clearing away the bottles, you find that one thing has stuck in your mind.
      - find: second_sign
    then:
      - interlude: 2
      - draw: mishap
      - next: missing
  stag_march:
    at: engine
    cast: [groom, hild]
    text:
      - The stag night is a rehearsal. At ten there is a pork pie. Then they pass <who> a cornet, for it is the custom that the parson plays a solo.
      - hild: It's only pressing and spitting. From the top.
    things: {the cornet: [small], the pork pie: [food]}
    options:
      - label: Give it everything
        like: [play the cornet, play a solo]
        roll: [mouth, arms]
        tags: nerve
        success: A note comes out, and is identified. They would follow <who> anywhere.
        fail:
          - Only the groom goes on smiling.
          - set: uproar += 1
      - label: Pass it on, and go and sit by the groom
        like: [sit with the groom, decline]
        do:
          - He gives <who> half his pie. It seems to be all that he has to say, and it is the bigger half.
          - set: groom.trust += 1
  stag_advice:
    at: engine
    cast: [groom]
    text:
      - After one pale ale, <groom> draws <who> behind the boiler.
      - groom: You'll have done a lot of these. What is it that they do all day, married people? I've only ever had to be nice for a side and a half.
    things: {the pale ale: [drink], the boiler: [machine]}
    options:
      - label: Say that it is mostly being in the same room
        like: [reassure him, give advice]
        do:
          - He says that he thinks he could do that. He has had a lot of rests, in his line.
          - set: groom.trust += 1
      - label: Draw him a diagram
        like: [explain with a picture, draw it]
        roll: [fingers, brain]
        tags: [medicine, science]
        success:
          - He turns it the other way up, and says “Well, I never,” and puts it in his hat.
          - set: groom.trust += 1
        fail:
          - It is found by the second horns, who take it for a plan of attack.
          - set: uproar += 1
    ideas:
      - label: Admit that you have no idea
        like: [say I do not know, tell him to ask her, be honest]
        do:
          - groom: Have you not? Oh, that's a weight off. I thought it was only me that hadn't been told.
          - set: groom.trust += 1
  stag_lamp:
    at: engine
    cast: [groom]
    text:
      - By tradition the groom is tied to a lamp post. The band has brought one. They have done him up in a rug first, and gone to bed, and <who> finds him there at midnight, looking out of the porthole.
      - groom: Don't undo it on my account. It's nice to have it decided for you, where you'll be.
    things: {the lamp post: [light, heavy], the rug: [cloth]}
    options:
      - label: Stay, and look out of the porthole too
        like: [keep him company, stay with him]
        do:
          - An hour goes by. He says that it's the best stag night that he has ever been to.
          - set: groom.trust += 1
      - label: Get him to bed, post and all
        like: [carry him to bed, move him]
        roll: [arms, legs]
        tags: strength
        success:
          - He reads by it for a while.
          - set: groom.trust += 1
        fail:
          - You take a corner too wide, through a row of sleeping pirates.
          - set: uproar += 1
    ideas:
      - label: Tie yourself to the other side
        like: [join him, keep him company, bring him a drink]
        do:
          - It is surprisingly restful. About two he says that you'd make somebody a lovely lamp post.
          - set: groom.trust += 1
  hen_dress:
    at: bunks
    cast: [bride]
    text:
      - <bride> has stood <who> on a stool, in the dress, so that she can get at the hem.
      - bride: I cut it out the week he asked. I've let it out twice and taken it in three times. Keep still. Do you think he's all right? He's got a look of a man carrying a full basin.
    things: {the dress: [cloth], the pins: [small]}
    options:
      - label: Say that you will keep an eye on him
        like: [promise to watch him, reassure her]
        do:
          - bride: Do. I'm not frightened of anything that it might be. I'm only frightened he'll be polite.
          - set: bride.trust += 1
      - label: Give her a twirl
        like: [spin round, model the dress]
        roll: [legs, skin]
        tags: charm
        success:
          - She has never seen it move. She asks for that again, and has to take her glasses off.
          - set: bride.trust += 1
        fail:
          - There are two hundred pins in it.
          - hurt: 1
    ideas:
      - label: Ask whether she is all right herself
        like: [ask how she feels, ask if she is nervous, ask if she loves him]
        do:
          - A pin goes into <who>, quite slowly.
          - bride: Nobody asks the wardrobe. I've been sick twice. Turn round.
          - set: bride.trust += 1
  hen_plank:
    at: bunks
    cast: [bride, marrable]
    text:
      - The hen night has taken a small mail boat, and is now playing forfeits. <who> is on a plank, over the laundry basket.
      - marrable: Forty years she has done up my hooks, and she is leaving me for a trombone. Say something to cheer me up, or walk.
    things: {the plank: [furniture], the rum: [drink]}
    options:
      - label: Say that she is not losing a dresser, but gaining a band
        like: [cheer her up, comfort the captain]
        roll: [mouth, heart]
        tags: charm
        success:
          - marrable: An overture. I could have an overture!
        fail:
          - She howls. It is heard by the band, who take it as a comment.
          - set: uproar += 1
      - label: Walk
        like: [walk the plank, jump]
        do:
          - From among the sheets, <who> hears the bride say, “You can do your own hooks, you great baby. I've been sewing them on the front since Christmas.”
          - set: bride.trust += 1
  hen_box:
    at: bunks
    cast: [bride]
    text:
      - <bride> has slipped away from her own party, and is sitting on a sea chest. It has two thousand letters in it.
      - bride: I could have got off any time, you know. I kept thinking, it's so nice as it is, and if he sees me every day he'll run out of things to put.
    things: {the sea chest: [container], the letters: [paper]}
    options:
      - label: Ask what changed her mind
        like: [ask why now, listen to her]
        do:
          - bride: Stamps went up. And I thought, I'd like to be there when he has a cold.
          - set: bride.trust += 1
      - label: Go back and cover for her at the party
        like: [take her place, cover for her]
        roll: [skin, mouth]
        tags: [food, lying]
        success:
          - In a veil, after the ninth rum, <who> is told a number of things that will be hard to forget.
          - set: bride.trust += 1
        fail:
          - <who> is unveiled during the conga.
          - set: uproar += 1

  aside_book:
    pool: aside
    text:
      - A pirate with a notebook stops <star> by the lavatory. He is giving three to one that it never happens, and eights on a fatality.
    options:
      - label: Put three Credits on love
        like: [place a bet, bet on the wedding]
        do:
          - He says that it's the first he has taken on that, and has to start a new page.
          - set: star.stake = 1
      - label: Say that you are an official
        like: [refuse, don't bet]
        do: He says that so is the nun, and she's had a fiver each way.
  aside_bouquet:
    pool: aside
    cast: [bride]
    text:
      - bride: I've a good arm, <star>, and I can put those flowers wherever I like. Is there anybody? You needn't say who.
    options:
      - label: Say that there might be
        like: [say yes, ask for the bouquet]
        do:
          - bride: Back left, by the fire bucket. Don't leave it forty years.
          - set: star.bouquet = 1
      - label: Ask her to aim well away
        like: [say no, refuse the bouquet]
        do:
          - bride: That's what I said, at your age. I used to duck.
  aside_bag:
    pool: aside
    cast: [bellwether]
    text:
      - <star> comes on <bellwether> in the corridor, running a tape measure over a sleeping pirate.
      - bellwether: Just habit! I can't tell you anything about the groom, you know, I'm his doctor. I can't even tell you whether there's anything that I can't tell you. Have a tonic.
    options:
      - label: Drink it
        like: [take the tonic, swallow it]
        do:
          - It tastes of railings. <star> can suddenly see a long way.
          - biscuit: 1
      - label: Save it for the engine
        like: [keep it, refuse it]
        do: The engine runs beautifully for an hour, and then wants to talk.
  aside_speech:
    pool: aside
    cast: [hild]
    text:
      - <star> finds <hild> alone in the hold, moving one chair an inch and moving it back.
      - hild: Fifty-two years he's been on my right. I shall be bringing in a gap. You'll not repeat that.
    options:
      - label: Hold the other side of the chair
        like: [help with the chair, comfort her]
        do:
          - Between you, you get it exactly where it was.
          - set: hild.trust += 2
      - label: Say that you heard nothing
        like: [promise not to tell, leave her]
        do:
          - hild: You'd do well in my second cornets.
