# What became of the things that the voyage picked up. A few are told, so that the end stays short.
routines:
  echo_fates:
    - if: count(everyone) > 0
      then:
        - each: first(echo_strangers, 1)
          then: The log has one entry that later readers always ask about. It says only “<it.name>”, and is underlined.
        - each: shuffled(legacies)
          then:
            - if: echo_told < 4
              then: [{set: echo_told += 1}, {run: echo_fate}]

  echo_fate:
    cases:
      it.id == 'duct_beast' and past(it.id):
        cases:
          echo_beast == 'ashamed': The beast never touched another bailiff. It does prison visiting, through the drains.
          echo_beast == 'host': The beast and the bailiff have a tea shop. He does the front of house, and it does the walls.
          else: The beast lived to a great age, and never ate anybody else. You could see it deciding not to, every morning, like a man passing a pub.
      it.id == 'beast_trophy' and past(it.id):
        if: echo_head == 'fed'
        then: The head has got through a packet of biscuits a week ever since. Lately there has been a suggestion of neck.
        else: The head was left to a school, where it is used for hanging coats on. They are always one short.
      it.id == 'no_bridge_door' and past(it.id): The blanket from the bridge door was cut up and shared out. Each of you still says “knock, knock” before going to bed.
      it.id == 'echo_odd_door' and past(it.id): The second-hand door outlasted everything that it was ever attached to, and is back on the barrow.
      it.id == 'echo_hatchling' and past(it.id): What hatched in the boot is now nineteen feet long. It still tries to sleep in the boot, and on Mother's Day it leaves something on the step.
      it.id == 'fumigation_bill' and past(it.id): The pest men were never paid. Somewhere a van is still on its way to you, rocking slightly.
      it.id == 'marrow_seeds' and past(it.id): The marrow's descendants are a notifiable weed on four moons.
      it.id == 'liner_engine' and past(it.id):
        if: echo_dance == 'damped'
        then: The liner's engine ended up driving a sewage works, under two mattresses. The men there can't say why they all walk in threes.
        else: The liner's engine was retired to the basement of a dance hall. It is not connected to anything, and has never missed a Saturday.
      it.id == 'cheap_engine' and past(it.id): The hired engine was worked out to have cost eleven times its price. None of you can pass a slot without patting your pockets.
      it.id == 'salvage_claim' and past(it.id): The salvage claim is still before the courts. It has put two barristers' children through school, and they send you a card.
      it.id == 'half_a_tune' and past(it.id):
        if: echo_knock == 'indoors'
        then: The knocking moved with you, from pipe to pipe, wherever you lived. One year it was a little higher up the wall, and you realised that she had turned eight.
        else: The knocking was last heard on the outside of a ship bound for Mercury. It is still three lines. Somebody is bound to know the fourth.
      it.id == 'band_friends' and past(it.id): The band have undertaken to play at all your funerals, and ring up from time to time to ask how you are.
      it.id == 'tuba_scrubber' and past(it.id): The tuba was got out of the air plant at last, and given back. Whatever is played on it, you can hear somebody asking who has had the milk.
      it.id == 'cold_sleeper' and past(it.id): The passenger is still frozen. There is a jar for him on the mantelpiece, and it has twice been nearly full.
      it.id == 'empty_chairs' and past(it.id): The band never filled the places of those who stayed aboard. They play the old arrangements, and where those parts come, they count the bars.
      it.id == 'pit_lamp' and past(it.id): The pit lamp has not been let go out. It sulks when certain relatives call.
      it.id == 'hull_hole' and past(it.id): The table over the pirates' hole passed every survey from then on, and is now a recommended method.
      it.id == 'ninja_scarf' and past(it.id): The ninja's scarf is about somewhere.
      it.id == 'stripped_bare' and past(it.id): You never did get the doorknobs back. At reunions, the pliers are given a chair.
      it.id == 'still_wanted' and past(it.id):
        if: echo_poster == 'bearded'
        then: A tall, bearded family with a horse were eventually arrested for your crime. It turned out that they had done it.
        else: The posters are still up. You go and look at them sometimes, to see how young you were.
      it.id == 'town_heroes' and past(it.id): The town puts on a pageant about you every year. You went once, and were asked to move, as you were blocking people's view of yourselves.
      it.id == 'goat_aboard' and past(it.id):
        if: echo_goat == 'lawyer'
        then: The goat went into private practice, and has never lost a case, in the sense of anybody finding it afterwards.
        else: The goat ate the first draft of this account, which was franker.
      it.id == 'unopened_letter' and past(it.id): The letter went with the clock, unopened. The friend who wrote it died last spring. It is still a thin letter, and it still might say anything.
      it.id == 'open_file' and past(it.id): The loss adjuster retired with one file open. He has taken a bungalow opposite, and watches you go up ladders.
      it.id == 'living_hull' and past(it.id):
        cases:
          echo_bud == 'calf': The ship's calf grew to four hundred tons, and works the Saturn run. She has her mother's dent, and doesn't owe anybody a penny.
          echo_bud == 'sold': The ship's calf still gives rides. Once on each circuit, at the point nearest the docks, it pulls.
          else: A cutting from the living hull was planted out behind the last gate. It has come up as a bus shelter.
      it.id == 'bent_keel' and past(it.id): None of you ever walked quite straight again. Set down in any open space, you meet.
      it.id == 'word_for_thief' and past(it.id): Your name is in the big dictionary now, as a verb.
      it.id == 'godchildren' and past(it.id): Your godchildren are grown, and scattered over the system. Now and then, in a queue, somebody behind you starts humming an engine that you used to know.
      it.id == 'mavis_toaster' and past(it.id): The toaster is on its third flex. It can't remember what it was once so worried about, and thinks that it must have turned out well.
      it.id == 'secret_cargo' and past(it.id): The computer's crate has never opened. It seems that the worst is still to come, and that it is provided for.
      it.id == 'full_certificate' and past(it.id): The Inspectorate's file on <ship> is closed with one word, in green. It is “Arrived”.
      it.id == 'hot_emerald' and past(it.id): The most famous emerald in the system is still holding the galley door. Visitors say that it is a shame about the glass one, when you can get such nice wedges.
      it.id == 'stuffed_bear' and past(it.id): The stolen bear is entered on the crew list by mistake, and in time draws a small pension.
      it.id == 'married_by_error' and past(it.id): <ship> is still married. A card comes on the anniversary, addressed to the hull.
      it.id == 'night_round' and past(it.id): Whoever has the ship after you will find a card behind a panel, about some lamps. It asks them not to disconnect.
      else: {set: echo_told -= 1}
