# The epilogue: what became of the crew, the dead and the ship.
formulas:
  # The ship has gone where no ordinary life can follow.
  port_exiled: ending in ['ledger_flit', 'room_through']
  port_kept: ship_kept and ending != 'repossessed'

routines:
  port_crew_fates:
    if: ending != 'all_hands'
    then:
      - if: not ship_kept and ending != 'repossessed'
        then: People get over things, though not always the same things.
      - each: everyone
        then:
          - cases:
              it.fate: []
              port_exiled: {run: port_settle_in_exile}
              else: {run: port_settle}
          - <it> <it.fate>.
          - if: not port_exiled
            then: {run: port_footnote}
      - each: mourned
        then: <late it> <it.fate or 'is missed'>.
      - if: fallen
        then: <late fallen> got as far as the last gate. It is on the stone, with the distance.

  port_settle_in_exile:
    cases:
      it.port_treat in [1, 3]: {set: it.fate = 'went with the ship and had the sense to pack the one thing that mattered'}
      it.friend in everyone:
        one_of:
          - set: it.fate = 'went with the ship and could not think of anybody to miss who was not aboard'
          - set: it.fate = 'went with the ship because a friend was going'
          - set: it.fate = 'went with the ship and has bagged the seat next to the usual person'
      it.resolve: {set: it.fate = 'went with the ship and left nothing on the stove'}
      else:
        one_of:
          - set: it.fate = 'went with the ship and still has something to see to at home'
          - set: it.fate = 'went with the ship and has a library book out'
          - set: it.fate = 'went with the ship and is writing a letter for when there is a post'

  # By their want: got it, gave it up, lost it, or never came to the point.
  port_settle:
    cases:
      it.want == 'alive':
        set: >-
          it.fate = "is alive, officially, and has the tax demand framed" if it.resolve == 1
          else "is still dead, and goes once a year to change the flowers" if it.resolve == 2
          else "is dead twice over, and has been asked to give talks" if it.resolve == 3
          else "is still dead on paper, and travels half fare, as freight"
      it.want == 'chess':
        set: >-
          it.fate = "beat Mr Adeyemi once, has not played since, and keeps a damson tree" if it.resolve == 1
          else "never did beat Mr Adeyemi, and is losing by post to his daughter" if it.resolve == 2
          else "keeps a chessboard set up, one move from the end, and dusts round it" if it.resolve == 3
          else "is a pawn up against Mr Adeyemi, and in no hurry at all"
      it.want == 'claimed':
        set: >-
          it.fate = "has Sunday dinner with Mr Pruitt of Lost Property, and is signed for each time" if it.resolve == 1
          else "has taken off the Lost Property label, and wears the mitten on cold days" if it.resolve == 2
          else "was never collected, and can't pass a glove on a railing" if it.resolve == 3
          else "renews the Lost Property label every year, and puts the condition as “used”"
      it.want == 'dog':
        set: >-
          it.fate = "had two more years of Dennis, and carried him up every ladder" if it.resolve == 1
          else "gets a letter each month from a boy, about a dog, and corrects nothing" if it.resolve == 2
          else "looks twice at every old brown dog, in every port" if it.resolve == 3
          else "has Dennis on alternate bank holidays, and lives for them"
      it.want == 'medal':
        set: >-
          it.fate = "wears the medal now, on the inside of the coat" if it.resolve == 1
          else "has posted the medal to its owner, and holds coats with a clear conscience" if it.resolve == 2
          else "keeps the medal under a table leg, and sits facing the other way" if it.resolve == 3
          else "is still waiting for a suitable fire"
      it.want == 'mug':
        set: >-
          it.fate = "goes into chemists' shops to stand near the Mug, and hear people say that it is dear" if it.resolve == 1
          else "made one perfect Mug, and knows just where it is" if it.resolve == 2
          else "has given up inventing, but still finds small springs in things" if it.resolve == 3
          else "is on the fortieth version of the Mug, which has been seen to hover"
      it.want == 'novel':
        set: >-
          it.fate = "finished the book about Col, which sold ninety copies, and sleeps at night" if it.resolve == 1
          else "wrote one chapter, for one reader, in which Col is fine" if it.resolve == 2
          else "doesn't write now, and is always first up when a valve needs checking" if it.resolve == 3
          else "has very nearly got the first line right"
      it.want == 'pub':
        set: >-
          it.fate = "keeps the Stationary Arms, and has been hated by the same old man for years" if it.resolve == 1
          else "has started another jar for the pub, and breathes the air with a proprietor's pride" if it.resolve == 2
          else "drinks in somebody else's Stationary Arms, and would have put the dartboard elsewhere" if it.resolve == 3
          else "has a bell, a towel and most of a stool towards the pub"
      it.want == 'sea':
        set: >-
          it.fate = "has stood in the sea, and brings it up" if it.resolve == 1
          else "gave a sea away once, and can hear it in any battery" if it.resolve == 2
          else "has stopped listening to the shell, and keeps pins in it" if it.resolve == 3
          else "got to the sea at last, when the tide was out, and is going again"
      it.want == 'sister':
        set: >-
          it.fate = "lives next door to Maureen, and knocks on the wall at night, two and one" if it.resolve == 1
          else "has written to Maureen to explain about the lamp, and had a blank card back, by return" if it.resolve == 2
          else "has the gravy boat, and was in the right, and doesn't make gravy" if it.resolve == 3
          else "has sent Maureen a card with a comma on it, and is waiting"
      it.want == 'soup':
        set: >-
          it.fate = "gets a bowl down for anybody who has been sent home, and never asks what they did" if it.resolve == 1
          else "shared out the last of Gran's soup, and has begun to be somebody's Gran" if it.resolve == 2
          else "has soup out of a tin, and says that it is just as good" if it.resolve == 3
          else "is on batch four hundred of Gran's soup, and feeds a street with the failures"
      it.want == 'story':
        set: >-
          it.fate = "got Captain Badger home, and turned up in person, on a Thursday" if it.resolve == 1
          else "gets tapes from Matilda now, and is worried sick about the badger" if it.resolve == 2
          else "gets a card from Matilda at Christmas, very well expressed" if it.resolve == 3
          else "has got Captain Badger's other paw on to the ledge"
      it.want == 'ticket':
        set: >-
          it.fate = "is a certified Mate, and stands on Mum's sideboard in the cap" if it.resolve == 1
          else "never got the Mate's ticket, and is the one they send for when it all goes wrong at once" if it.resolve == 2
          else "told Mum about the exam, and found that she had always known" if it.resolve == 3
          else "is down for the Mate's exam in the spring, and can hear the hair already"
      it.want == 'tomato':
        set: >-
          it.fate = "saved the pips of Dad's tomato, and has forty boots on the go" if it.resolve == 1
          else "never tasted Dad's tomato, and makes the others describe it" if it.resolve == 2
          else "has moved house twice with one frozen tomato" if it.resolve == 3
          else "still has Dad's tomato plant, which is nine feet tall and thinking about it"
      it.want == 'tune':
        set: >-
          it.fate = "knows how the tune ends, and hums it round a children's ward on Tuesdays" if it.resolve == 1
          else "still hums eleven bars, and likes to think of who has the twelfth" if it.resolve == 2
          else "never heard the end of the tune, but has never slept so well" if it.resolve == 3
          else "has made up a twelfth bar for the tune, which is wrong, and will do"
      it.want == 'voice':
        set: >-
          it.fate = "hears “Mind how you go” every morning now, from the other side of the toast" if it.resolve == 1
          else "says good night to the machine at Gate Nine, in case it is passed on" if it.resolve == 2
          else "goes the short way now, and doesn't use Gate Nine" if it.resolve == 3
          else "has said “You too” to the voice of Gate Nine, and is resting before the next step"
      else: {set: it.fate = 'came late to the ship and tells it as if from the start'}

  # The one thing from the voyage that marked them most.
  port_footnote:
    cases:
      it == port_surety and debt > credits: There were ten years in the lender's post room to get through first. The others came every Sunday, and were rude about the coffee.
      it.port_grounded: A statement was produced after Triton, and <it> has not been allowed on a ship since. <it> has never found out who signed it, and often asks <late it.port_grounded> who it could have been.
      it.port_inked and it.port_inked.alive: People ask who Tes is. <it> says that it's a long story, and rings up <late it.port_inked>.
      it.port_inked: People ask who Tes is. <it> says that there used to be more of it.
      it.port_treat == 2: <The pawn ticket for <it.port_wish> ran out long ago, and is used as a bookmark|<it> never did get <it.port_wish> back>.
      it.port_blamed: Because of box fourteen, <it> was never given a command, and has never been heard to mention it.
      it.grudge in everyone: <<it> and <late it.grudge> are not on speaking terms, and meet regularly to keep it up|<it> still hasn't forgiven <late it.grudge>, but can no longer do the whole speech|<late it.grudge> gets a card from <it> each year, with insufficient postage>.
      it.friend in mourned: <<it> still saves things up to tell <late it.friend>|There is a child called <late it.friend> now, who has been told why>.
      it.port_treat: <Visitors are shown <it.port_wish>, and told what else the money could have gone on|It is in the will that <it.port_wish> is to go in with <it>|<it> still has <it.port_wish>, and still calls it spares>.
      it.port_scar: <The <it.port_scar> never got better, but the story of it has|<it> has kept the <it.port_scar>, and would feel undressed without it|Children are told not to mention the <it.port_scar>, and <it> waits until they do>.
      it.friend in everyone: <<it> has given <late it.friend> a key|<it> has <late it.friend> round on Fridays, and they don't say much|Under “next of kin”, <it> puts <late it.friend>>.

  port_company:
    - cases:
        port_promise == 'together' and port_kept: You did go round again. It was horrible.
        port_promise == 'together': You had said that you would go round again, and there was nothing to go in. So it is a rowing boat, on Sundays, and you still argue about who holds the tin.
        port_promise == 'home': You meet once a year, as promised, and somebody always brings the cocoa tin, and somebody always looks in it.
    - cases:
        port_start == 'piano' and port_kept: The piano was bought in the end. It is an upright, and it won't go through the airlock, so it is played on quays.
        port_start == 'piano': There is still a piano owing. It comes up.
        port_start == 'laughed': The one about the auction has been told at two weddings, and gets longer by a pillar each time.
        port_start == 'chair': The certificate of unsound bidding has never been revoked, and has twice been useful.
    - cases:
        port_painted: Your name is still on the wall at Proteus, four feet high. It wouldn't come off.
        port_letters: The letters were called for, at Nereid, and burned unopened in the landlady's grate. She did toast on them.
        port_booked: The rooms at Nereid had been kept for you. So had the kippers.
    - if: free(port_bunty) and port_bunty.met and not port_bunty.aboard
      then:
        if: port_kept
        then:
          one_of:
            - Bunty Adair was on the quay at Triton, selling programmes. You said that as a matter of fact you were short of somebody. You weren't. She had to be helped up the ramp.
            - Bunty Adair was at Triton, in the left luggage. She had got as far as “You're not” when <who> threw her a rope, and she did all her knots in it.
            - At Triton, Bunty Adair said that she had given up asking, and had taken a steady job in a bank. You said what a pity, as there was a bunk. She went through the counter flap without lifting it.
        else: Bunty Adair got a ship in the end, of her own, which she can't afford. She wrote to ask if you were short of a berth.
    - if: free(port_lumb) and port_lumb.aboard
      then: Mr Lumb was recalled, and didn't go. He says that he is still in possession, and it is the only time that he ever has been.

  port_the_ship:
    cases:
      ending == 'repossessed': <ship> was sold again within the month, to some people who couldn't afford her. They have found your heights on the galley door, and your biscuits.
      not port_kept: You see a freighter sometimes, a long way off, flying slightly sideways, and all stop talking until it has gone.
      count(port_faults) >= 2: <ship> is still flying, to the surprise of the insurers. You have been meaning to get one or two things seen to.
      port_start == 'dent': <ship> is still flying. The dent by the airlock has been touched so often that it shines, and is the only part that does.
      port_start == 'kettle': <ship> is still flying. Every part of her has been replaced by now, some of it twice, and visitors are told about the day that you chose the kettle.
      else: <ship> is still flying. She is slow, and she smells of toast, and she is paid for.

wipeout: {end: all_hands}

endings:
  all_hands:
    title: Lost with all hands
    won: false
    text:
      - <ship> is posted as overdue, and then as missing, and then the notice is needed for something else.
      - if: mourned
        then: The names go up on the wall of the Spacemen's Mission. <late mourned>. One of them is spelled wrong.
      - if: free(quill)
        then: Mrs Quill goes to the next gate anyway, and waits for three days with the pot warm. Then she rules off the account. It was <digits debt>, and she writes “about that”, and has to go and sit in the Ladies.
      - if: free(port_bunty) and port_bunty.met
        then: A dock sweeper called Bunty Adair pays for the flowers. She tells the shop that she was very nearly one of them.
