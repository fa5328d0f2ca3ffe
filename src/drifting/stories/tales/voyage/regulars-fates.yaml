# What became of each regular whom the crew met. One who joined the crew has a Crew Member's fate instead.
routines:
  regulars_fates:
    - if: count(everyone) > 0
      then:
        # Those whose stories were followed come last, where they will be remembered.
        - each: "[p for p in regulars_all if p.met and not p.joined and not p.arc_end]"
          then: {run: regulars_fate}
        - each: "[p for p in regulars_all if p.arc_end and not p.joined]"
          then: {run: regulars_fate}

  regulars_fate:
    cases:
      it == marrable:
        cases:
          it.arc_end == 'held': Nine hundred people were at <late it>'s last night, and about forty thousand now say that they were. Her shoes are in a case in the new foyer. She would have wanted to know who was billed above them.
          not it.alive: <late it> got four lines in the theatrical papers, and they were about somebody else of the same name.
          it.arc_end == 'carried': <late it> never acted again, or robbed anybody. She tells the story of the fire most evenings, and <who>'s part is down to a cough.
          it.arc_end == 'curtain': <late it> became the most successful pirate of the age, and is said to be very quiet to work for. She has the board that said HOUSE FULL. It is kept face to the wall.
          it.arc: <late it> is still trying to get a theatre. She has put you down as a reference.
          past('pirate_grudge'): <late it> has written her memoirs. You are in the index, under Vermin.
          it.trust > 0: <late it> sends a photograph every year, signed across the bosom. It is the same photograph.
          else: <late it> is still touring, and still boards ships in the hope that somebody will have seen her in something.
      it == dob:
        cases:
          it.arc_end == 'paid': <late it>'s stone says SORRY, at his own request. You have never been able to work out which part of the ship he paid for, and so you were careful with all of it.
          not it.alive: It was four days before anybody noticed that <late it> was dead, and then it was because nobody had apologised.
          it.arc_end == 'worth': <late it> went into insurance, and is quite high up. He draws his pension next year. Last spring somebody trod on his foot, and he said, “Ow.”
          it.arc_end == 'shelf': <late it> went in the sale, with the pram. The buyer only wanted the pram, but has been very good about it.
          it.aboard:
            one_of:
              - <late it> stayed with you, and his pension stands at nineteen Credits. He goes to look at it on Sundays.
              - <late it> stayed with you. He has been given a hook for his coat, and takes visitors to see it.
          else: <late it> is still with the pirates, as far as they know.
      it == oke:
        cases:
          not it.alive: <late it>'s stone says OKE. MARSHAL. ASLEEP.
          it.arc_end == 'confessed': <late it> got four years, and slept through most of them. Albert Noon visited every month. He said that he knew how much it meant to have somebody come.
          it.arc_end == 'silent': <late it> was the best Commissioner that the force ever had, and freed two hundred and six people who had been wrongly convicted. Albert Noon died in the prison infirmary. He left her a glove.
          it.arc_end == 'sold': <late it> is a night watchman now. She has your cutting in her hat, and has not been heard to use a word since.
          past('oke_broken'): <late it> watches a warehouse now, at nights. Nothing has been taken from it, and she has written that down every morning for nine years.
          it.arc: <late it> never came back for her envelope. Now and then the telephone rings at three in the morning, and a tap drips, and nobody speaks.
          it.trust > 0:
            one_of:
              - <late it> sent a card when she retired. It said, “Well.” Those who know her say that it is gushing.
              - <late it> retired to a porch. When your name comes up she lifts one finger from the arm of the chair, and it is talked about for days.
          else: <late it> still has your file. She takes it on holiday.
      it == bellwether:
        cases:
          it.arc_end == 'evening': <late it>'s funeral went off like clockwork. She had left a card on each chair, with the mourner's measurements, and “No hurry.”
          it.arc_end == 'table': The certificate that <late it> wrote for herself is in a medical museum. Under Cause of Death it says, “NOT the surgeon, who was a lamb.”
          not it.alive: <late it> was buried by a competitor. It was not how she would have done it.
          it.arc_end == 'cured': <late it> lived to be a hundred and four, and grew tomatoes in the coffin. She showed everybody the scar, and told them who did it, and that they were available.
          it.arc_end == 'paid': <late it> is in excellent health. She has put by a set of brass handles for each of you, and gets them out and polishes them when she is missing you.
          it.arc: A card came from <late it> in the spring, with a black border, in her own writing. It said that she was sorry to have missed you, and that it had been ham.
          else:
            one_of:
              - <late it> still has your measurements. Every New Year she writes to ask if you have put on weight.
              - <late it> saw <who> in the street last year, looking well, and was very brave about it.
              - <late it> has given the wood that she was keeping for you to a school, for a Wendy house. It has six sides.
      it == pim:
        cases:
          not it.alive: <late it>'s label came back to you, marked NOT KNOWN. You have kept the jars topped up.
          it.arc_end == 'claimed': <late it> is a professor of pathology, and has seen the insides of everything. On forms, where it asks who is to be told, she puts your names, and has to go on to the back.
          it.arc_end == 'forwarded': <late it> stayed in transit until she was eighteen, and then got off. She sends a card at Christmas to Aunt Muriel, asking if she is dead yet, with love.
          it.arc_end == 'home': <late it> did well at the Home, and gave no trouble. They say that she stopped asking questions almost at once.
          it.aboard: Nobody ever did deliver <late it>. It was some years before you noticed that she had taken off the label.
          past('pim_label'): <late it> is grown up now, and a pathologist. She still gives your ship as her address.
          else: <late it> is still being forwarded. She was last seen at Saturn, asking a bishop what he thought he would smell like after a week.
      it == finch:
        cases:
          it.arc_end == 'habitat': There are two million snudges now. They are born looking for a waistcoat, and the books give their natural habitat as <late it>.
          not it.alive: <late it> left his body to zoology, and zoology had it that same night.
          it.arc_end == 'shared': <late it> lived to see the snudge declared a pest. He had the notice framed. Wherever you go, something in the hedge says “Pip?”, and you find that you have answered.
          it.arc_end in ['prevented', 'refused']: The last snudge died on a Tuesday, in the middle of a Pip. <late it> answered it anyway.
          it.aboard: <late it> and the snudge are still in an airing cupboard somewhere, going round the system. Nobody has answered yet. He thinks that it may be the acoustics.
          else:
            one_of:
              - <late it> has named a tapeworm after you. He means it as an honour.
              - <late it> was last seen going into a cave with a bun. The bun has been recovered, and he is said to be delighted with how it is going.
              - <late it> has published a paper on the wildlife of your ship. <who> is figure four.
      it == hild:
        cases:
          not it.alive: The band played <late it> into the ground with the slow movement. They all stopped at the same place, and waited to be told what was wrong with it.
          it.arc_end == 'heard': <late it> founded the Colliery Spanner Band, which plays on gasometers. She says that it's coming on.
          it.arc_end == 'barefoot': <late it> conducted in her stockinged feet for nine more years. She could tell a flat cornet through a concrete floor.
          it.arc_end == 'retired': <late it> has a flat over a foundry. The band won the final without her, and brought the cup round, and she was out. They could see her being out.
          it.arc: <late it> is still conducting, and the band are still puffing out their cheeks. Each side thinks that it would kill the other to know.
          else:
            one_of:
              - <late it> was asked on the wireless about her time aboard your ship. She said that she had known worse, but wouldn't say where.
              - <late it> has written a test piece about your ship. It is marked “Grudgingly”.
              - <late it> tells every new cornet about you, when they think that things are bad.
      it == juno:
        cases:
          it.arc_end == 'twentieth': The boiler that <late it> held has never given a moment's trouble. It knocks twice, about bedtime, and waits for the story.
          not it.alive: On the day of <late it>'s funeral, every crane on the docks was found with its jib lowered. Nobody had been in the cabs.
          it.arc_end == 'heard': <late it> is Chief Inspector of Cranes. She goes up to foremen and tells them things, to their faces, and if they don't listen she has your number.
          it.arc_end == 'axe': <late it> keeps an unmanned lighthouse, and doesn't count herself. No lift has ever again stopped at your floor.
          it.aboard: <late it> stayed with the ship. She has asked it to tell you that she has been quite happy.
          else:
            one_of:
              - <late it> sends the ship a birthday card every year. You are not mentioned.
              - <late it> can still tell when your old engine is in port, and goes down to the dock with a can of the good oil.
              - <late it> married a dredger. That is to say, the man who drives it, but nobody was deceived.
      it == sunny:
        cases:
          not it.alive: Four thousand people came to <late it>'s funeral, as they were contractually obliged to. One or two stayed on.
          it.arc_end == 'friend': <late it> is rich again. He has never paid back the fifty. He says that it's the only thing he has that's not in writing, and he takes it out and owes it when he is low.
          it.arc_end == 'mines': <late it> served his three years, and came out owning the mine. An envelope reached you with fifty Credits in it, and no receipt to sign. You could see where he had started to draw the dotted line.
          it.arc_end == 'beaten': <late it> runs a class in the ice mines, on contract law. You are the whole of the second term.
          it.arc_end == 'collected': <late it> has nine thousand friends now. He spends his birthdays on the dock, in a paper hat.
          it.arc: <late it> was last seen going from door to door, collecting for donkeys.
          else:
            one_of:
              - <late it> follows your career with great affection, at about the length of a tow rope.
              - <late it> tells people that he gave you your start. He has had it valued.
              - <late it> sends a hamper every Christmas. You have learned not to sign for it.
      it == tolliver:
        cases:
          it.arc_end == 'off': Answers to <late it>'s letters went on coming for years. You read them out to it, at four o'clock, just in case.
          not it.alive: <late it> is off duty. None of you has ever since been able to drink tea out of a mug without feeling watched, and being glad of it.
          it.arc_end == 'seated': <late it> keeps a small hotel, where everybody who comes in is counted, and everybody who goes out. It has taken up leaving a spoon unpolished, for fun.
          it.arc_end == 'kept': <late it> is with you still, and has never mentioned the switch again. It wears its collars rather low.
          it.arc_end == 'unsold': <late it> had reached the Ws when they came for the copper. It is now part of a telephone cable, on which people are said to be unusually polite.
          it.aboard: <late it> serves tea at four, wherever you all are. It has been known to take two trains.
          else: <late it> is still laying for six hundred. It has kept your table.
      it == ennit:
        cases:
          not it.alive: A parcel came for <late it>, the week after. It was some cups.
          it.arc_end == 'delivered': <late it> holds the picnic every year, and you all have to sit in the same places. It has written to the manufacturers to say that the goods are wearing well.
          it.arc_end == 'manager': <late it> cleared the backlog in six years. All over the system, old people opened the door to something that they had wanted when they were young. With each there was a slip, saying that it was sorry for any delay, and asking them to tea.
          it.arc_end == 'robbed': <late it> answered every one of the envelopes by hand, to say that the item was no longer available. It gave your name as the reason.
          it.aboard: <late it> is still with you, and still looks up when the post comes.
          else: <late it> is still allowing twenty-eight days.
      it == mavis:
        cases:
          not it.alive or has('mavis_gone'): <late it> was never switched on again. You still lift your feet for a door that it used to open a little late.
          it.arc_end == 'herself': <late it> got slower and vaguer, and took up opinions. It has seen eleven million drips, and will tell you about the best one if you are not quick.
          it.arc_end == 'updated': <late it> has given perfect satisfaction ever since. Once a night, for a fiftieth of a second, the fire camera turns towards the tap. The makers say that it's nothing.
          past('mavis_wary'): <late it> has closed your files, and keeps them by the bed.
          else: <late it> goes on wanting what is best for you. It rings up, if it sees that it's going to be cold.
      it == crake:
        cases:
          it.arc_end == 'inquest': Every lifeboat in the system is now hit with a hammer before sailing, under what is called the Crake test. <late it>'s briefcase was found to contain the correct form, filled in, and a sandwich.
          not it.alive: <late it>'s death was found to have been entirely in order.
          it.arc_end == 'stood': <late it> never got his bungalow. But nine hundred emigrants have a town now, and there is a room kept for him in every house. He goes round them in turn, testing the smoke alarms.
          it.arc_end == 'removed': <late it> got his bungalow. The ship with the painted lifeboats made eleven safe crossings, and he sent you the cutting each time. The twelfth cutting came without a note.
          it.trust > 0: <late it> mentions you in his memoirs, as “substantially compliant”. His sister was shocked.
          else: <late it> has retired, and is working through your list of faults as other men do jigsaws.
