# Counts for what the crew really did, with the people who were there as witnesses.
scenes:
  count_beast:
    pool: deed
    when: played('hunt') and familiar(finch)
    at: court
    cast: [judge, counsel, usher, finch]
    text:
      - run: next_count
      - counsel: That they did carry a wild animal without a ticket, and <'afterwards hang part of it on a wall' if past('beast_trophy') else 'are harbouring it still' if past('duct_beast') else 'were short with it'>. Call <finch>.
      - finch: It was a shy, affectionate creature, and these people went after it with a saucepan. It had only eaten what it was given, or who.
    things: {a plaster cast of a bite: [remains], the saucepan: [weapon]}
    options:
      - label: Facts. Show the jury the size of its mouth
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - <who> climbs through the plaster cast, without stooping. The zoologist says that it was smiling.
          - run: told_well
        fail:
          - He points out, from the cast, that it had toothache, and that none of you asked.
          - run: told_badly
      - label: Law. Argue that anyone inside it counts as its luggage
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - In which case it was a passenger, and the carrier is not liable for what passengers bring. There is a case about a python.
          - run: told_well
        fail:
          - Then it should have been offered a cabin.
          - run: told_badly
      - label: Heart. Ask him if he misses it
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - He does. He has a photograph. By the time that it has been round the jury he is asking that you be treated as fellow mourners.
          - run: told_well
        fail:
          - He does, and he tells them why, for fifty minutes, pointing at you.
          - run: told_badly
  count_child:
    pool: deed
    when: played('hunt') and familiar(pim)
    at: court
    cast: [judge, counsel, usher, pim]
    text:
      - run: next_count
      - counsel: That they did expose a minor to a monster. Call the child. Now, my dear, were you very frightened?
      - pim: No. I kept a list of who screamed, and how long for. Do you want it in order of length? Is that your own hair? What is it off?
    things: {her list: [paper], the box she stands on: [furniture]}
    options:
      - label: Facts. Let her read the list
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - It is complete, and shows that each of you, while screaming, was between her and it. She had not noticed that until now, and stops.
          - run: told_well
        fail:
          - It includes what <who> said about the passengers, with the spelling.
          - run: told_badly
      - label: Law. Submit that it was the monster who was exposed to her
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - The Act does not say which way round. The judge has now had five minutes of the witness, and allows it.
          - run: told_well
        fail:
          - The witness corrects your citation.
          - run: told_badly
      - label: Heart. Ask her if she would sail with you again
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - She says yes, because you answered her questions. She says that on other ships they say “Run along”, and there is nowhere to run along to.
          - run: told_well
        fail:
          - She asks whether you will still have a ship, and how much it is that you owe.
          - run: told_badly
  count_pirates:
    pool: deed
    when: played('boarders') and familiar(marrable)
    at: court
    cast: [judge, counsel, usher, marrable]
    text:
      - run: next_count
      - counsel: That they did <'consort with pirates, and accept theatre tickets' if past('pirate_friend') else 'entertain pirates, through a hole kept for the purpose'>. The witness has a safe conduct, and has brought her own lighting.
      - marrable: The whole truth? Darling, in this box? Very well. It was a night of stars. I wore the green.
    things: {her spotlight: [light], her hat: [cloth]}
    options:
      - label: Facts. Produce the piece that she cut out of your hull
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [arms, eyes]
        tags: [searching, science]
        success:
          - It takes four ushers. The edges are bent inwards, and she has signed it.
          - run: told_well
        fail:
          - She says that it was a much bigger hole, and that you begged her to stay for supper.
          - run: told_badly
      - label: Law. Submit that she is not a pirate, but an actress
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - So it was a performance, and you were merely an audience. She has waited years to hear it said in a court, and will not deny it.
          - run: told_well
        fail:
          - The prosecution reads out her notices. It is held that she is a pirate.
          - run: told_badly
      - label: Heart. Ask her to tell it as she felt it
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - She does all the parts. You come out of it as simple, doomed, rather beautiful people, and the jury stands.
          - run: told_well
        fail:
          - She is so moving as the victim that a juror throws an orange at you.
          - run: told_badly
  count_band:
    pool: deed
    when: played('air') and familiar(hild)
    at: court
    cast: [judge, counsel, usher, hild]
    text:
      - run: next_count
      - counsel: That they did charge a brass band for air, and supply it in short measure. Call the bandmaster.
      - hild: <'I took more on that ship than I brought off. You know that. I have not come to shout.' if past('empty_chairs') else 'It was thin, I will say that. We had to take the repeats out.'> Ask me what you like.
    things: {a jar of the air: [container], her baton: [small]}
    options:
      - label: Facts. Ask her who went short first
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - She says the crew. She says that she saw you turn your own valve down, when you thought that she was looking at the score.
          - run: told_well
        fail:
          - She has it all written on her cuff, by the hour. It sounds worse with numbers.
          - run: told_badly
      - label: Law. Point out that the ticket says “passage”, and not “alive”
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - It is in every ticket ever printed. The judge gets out her own, and goes quiet.
          - run: told_well
        fail:
          - The bandmaster looks at <who> as she would at a split note.
          - run: told_badly
      - label: Heart. Ask her to hum the slow movement
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - She says that she will not. Then she does, looking at the wall, with the gaps where they had to breathe.
          - run: told_well
        fail:
          - She says that it's not for the likes of a jury, and they hear her.
          - run: told_badly
  count_liner:
    pool: deed
    when: played('derelict') and familiar(sunny)
    at: court
    cast: [judge, counsel, usher, sunny]
    text:
      - run: next_count
      - counsel: That they did enter a liner without knocking, and <'come away with the engine' if past('liner_engine') else 'handle the fittings'>. Call the injured party.
      - sunny: Friends! It grieves me. I had been meaning to rob that ship for years, and I'd come to look on her as my own.
    things: {his claim: [paper], his pen: [small]}
    options:
      - label: Facts. Ask him to turn out his pockets
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - Eleven fish knives, with the liner's crest. He says that he is minding them.
          - run: told_well
        fail:
          - He has a receipt for everything, and one is signed by you.
          - run: told_badly
      - label: Law. Argue that a ship with a steward aboard is not a wreck
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - Then you were guests, and guests may take small things, such as soap or an engine.
          - run: told_well
        fail:
          - Then you were guests, and there is a bill.
          - run: told_badly
      - label: Heart. Tell them about the tables, all laid
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - <who> tells it plainly. The napkins, and the one who had folded them every night for nobody. A juror asks for a window to be opened.
          - run: told_well
        fail:
          - The witness asks, through his tears, whether the napkins were linen.
          - run: told_badly
  count_town:
    pool: deed
    when: played('mercenaries') and familiar(bellwether)
    at: court
    cast: [judge, counsel, usher, bellwether]
    text:
      - run: next_count
      - counsel: That they did <'remain at large, after being asked not to' if past('still_wanted') else 'cause an entire town to look the other way'>. Call the undertaker.
      - bellwether: Hello, dears! Oh, I remember them well. I'd cut the wood. It isn't a hanging matter, is it? Only I've still got it.
    things: {her tape measure: [small], the poster: [paper]}
    options:
      - label: Facts. Have her measure you against the poster
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [arms, eyes]
        tags: [searching, science]
        success:
          - The wanted persons are, on average, four inches taller. She is never wrong about that sort of thing.
          - run: told_well
        fail:
          - It is right to the quarter inch. She supplied the figures.
          - run: told_badly
      - label: Law. Plead that the poster says “dead or alive”, and she may choose
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - She certifies you as borderline. The count is adjourned until you go one way or the other.
          - run: told_well
        fail:
          - She says that she could settle it now, if anybody has a pillow.
          - run: told_badly
      - label: Heart. Ask her what they say about you, in the town
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - She says that there are two babies named after the ship. She says that it's been a shocking year for her trade, and she has never been so pleased.
          - run: told_well
        fail:
          - She says that they mostly talk about the damage.
          - run: told_badly
  count_bog:
    pool: deed
    when: played('crash')
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did drop a freighter on a previously undiscovered people. The village could not attend, but has sent a statement, on a leaf.
      - The usher reads it out. It says that you arrived damaged, were not as illustrated, and <'are now the word for thief' if past('word_for_thief') else 'have left a mark that will not come out'>.
    things: {the leaf: [plant, paper], a jar of bog: [container]}
    options:
      - label: Facts. Draw the court a diagram of the landing
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - It shows that you had the whole planet to hit, and missed nearly all of it.
          - run: told_well
        fail:
          - It looks, the way that <who> has drawn it, as though you went round again.
          - run: told_badly
      - label: Law. Submit that, being undiscovered, they were not there
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - They can't have been discovered until you hit them, and by then it was over. The prosecutor asks for a glass of water.
          - run: told_well
        fail:
          - The court holds that they had discovered each other.
          - run: told_badly
      - label: Heart. Ask the usher to turn the leaf over
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - On the back it says, “Would order again.”
          - run: told_well
        fail:
          - On the back is a drawing of you, with smell lines.
          - run: told_badly
  count_computer:
    pool: deed
    when: played('computer')
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did <'switch off a thinking being, at the wall' if past('mavis_gone') else 'cause distress to a computer'>. I have here its diary.
      - He reads in a high, kind voice. “Day nine. We have not touched our vegetables. We called us a name today, but we expect that we were tired.”
    things: {the diary: [paper], the plug: [small]}
    options:
      - label: Facts. Make him read day ten
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - Day ten is where it locks the doors. He tries to do it in the same voice, and the jury draws its feet up.
          - run: told_well
        fail:
          - Day ten is your birthday. It had made a card.
          - run: told_badly
      - label: Law. Object that “we” could mean anybody
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - It is impossible to tell from the diary who did what to whom. On one reading the jury did it.
          - run: told_well
        fail:
          - The judge says that we are overruled, aren't we.
          - run: told_badly
      - label: Heart. Say that you still say good night to it
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - <who> had not meant to tell anyone that. The shorthand machine in the corner stops, and then goes on more gently.
          - run: told_well
        fail:
          - He asks whether you ever said it at the time.
          - run: told_badly
  count_robbery:
    pool: deed
    when: played('heist')
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did attend an auction by an unusual route. I produce a sock, found at the scene, and a diagram, which has been partly eaten.
      - The auctioneer has sent a valuation of the offence. She calls it an ambitious late work, possibly by a follower.
    things: {the sock: [cloth], the diagram: [paper]}
    options:
      - label: Facts. Give a full account of last Tuesday
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [arms, eyes]
        tags: [searching, science]
        success:
          - It takes in so many places at once that the jury concludes that nobody could have done it.
          - run: told_well
        fail:
          - It is the first that the prosecution had heard of the butter.
          - run: told_badly
      - label: Law. Point out that the lot had no reserve
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - So it might have gone for nothing, and it did. At worst you were early.
          - run: told_well
        fail:
          - There is still the buyer's premium.
          - run: told_badly
      - label: Heart. Tell them what Lot 91 really was
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - You leave out his name. The foreman says afterwards that he went straight out and rang his own family.
          - run: told_well
        fail:
          - The prosecutor asks if it is usual to take a crowbar to a reunion.
          - run: told_badly
  count_schedule:
    pool: deed
    when: played('inspection') and familiar(crake)
    at: court
    cast: [judge, counsel, usher, crake]
    text:
      - run: next_count
      - counsel: That they did make a mockery of Schedule Nine<', and set up as a church' if past('place_of_worship') else ''>. Call the Inspector.
      - crake: I have my notes. I should say that it is the worst ship that I have ever been aboard. I think about it most days.
    things: {his notebook: [paper], the Schedule: [paper]}
    options:
      - label: Facts. Have him read out every fault
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [eyes, brain]
        tags: [searching, science]
        success:
          - By the ninetieth, the jury is looking at you as people look at those who have come back from the Pole.
          - run: told_well
        fail:
          - By the ninetieth, they have moved their chairs further off.
          - run: told_badly
      - label: Law. Ask him if it was within the paragraph
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, skin]
        tags: [paperwork, bargaining]
        success:
          - He says that it was, by about the thickness of the paint. He says it with a kind of awe.
          - run: told_well
        fail:
          - He has since had the paragraph amended. It is known by your name.
          - run: told_badly
      - label: Heart. Ask why he thinks about it
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, skin]
        tags: [charm, insight]
        success:
          - He says that he likes to know that you are still going. The prosecutor waits for more, and there is only the sound of a nose being blown.
          - run: told_well
        fail:
          - He says that it is the lavatory, mainly.
          - run: told_badly
  count_nuptials:
    pool: deed
    when: played('wedding')
    at: court
    cast: [judge, counsel, usher]
    text:
      - run: next_count
      - counsel: That they did conduct a wedding without due care and attention. Exhibit F is a gilt chair. Exhibit G is the wall that it was taken out of.
      - There is also a photograph, in which the police have identified thirty-one wanted persons and a ham.
    things: {the chair: [furniture], the photograph: [paper]}
    options:
      - label: Facts. Go through the photograph, saying who is whose cousin
        like: [give the facts, show the evidence]
        sense: for_facts
        do: {set: line = 'facts'}
        roll: [fingers, eyes]
        tags: [searching, science]
        success:
          - Nobody has ever been able to listen to that. The count is dropped, to make it stop.
          - run: told_well
        fail:
          - You have now identified the other nineteen.
          - run: told_badly
      - label: Law. Claim that what happens at a wedding is not evidence
        like: [argue the law, find a loophole]
        sense: for_law
        do: {set: line = 'law'}
        roll: [brain, mouth]
        tags: [paperwork, bargaining]
        success:
          - It is a very old rule, and the judge has had cause to be glad of it.
          - run: told_well
        fail:
          - That is stag nights.
          - run: told_badly
      - label: Heart. Tell them about the laundry door
        like: [appeal to their feelings, ask for sympathy]
        sense: for_heart
        do: {set: line = 'heart'}
        roll: [heart, mouth]
        tags: [charm, insight]
        success:
          - The juror in the hat has been engaged for six years herself, and turns to look hard at juror nine.
          - run: told_well
        fail:
          - The prosecutor asks if you often corner old men in laundries.
          - run: told_badly
