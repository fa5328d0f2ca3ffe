# The order of play. Each of these scenes joins two slots, and draws the next from its pool.
scenes:
  # Act one: farce.
  sum:
    title: The sum
    at: engine
    cast: [juno]
    text:
      - one_of:
          - - <juno>, a dock mechanic who only wanted a lift, has her cheek against what is left of the air plant.
            - juno: Poor lamb. Tell them what's in your tank. Three hours, isn't it? And tell them how long <tug> will be.
            - who: How long?
            - juno: She doesn't like to say five.
          - - The only tug about, <tug>, quotes five hours. In the engine room a hitch-hiking mechanic called <juno> is stroking the gauge.
            - juno: Three hours, sweetheart. I know. Nobody's cross with you.
            - who: I'm a bit cross with it.
            - juno: Don't listen.
          - - <who> does the sum on the engine room wall. The tank holds three hours, and <tug> is five away. <juno>, the dock mechanic who is working her passage, checks it.
            - juno: They've got it right, old girl. First thing they've ever got right about you.
          - - skipper (radio): This is <tug>. Five hours, chief, with the traffic. How are you off for air?
            - who: Three hours.
            - skipper (radio): Ooh. You want to get that looked at.
            - <juno>, a mechanic travelling on the cheap, is already looking at it, and holding its hand.
      - reveal: clock
      - reveal: short
      - if: familiar(juno)
        then:
          - juno: I did tell them last time, didn't I, my darling? I said, she's got a chest.
      - if: past('mavis_gone')
        then:
          - MAVIS would have seen it coming. Nobody says so.
      - if: past('mavis_ally')
        then:
          - MAVIS has already dimmed the lights and stopped the toaster, and says that we are being very brave.
          - set: short -= 5
      - if: past('living_hull')
        then:
          - The living patch on the hull has turned its leaves inward, and is doing what it can.
          - set: short -= 5
      - log: Three hours of air. Five to wait. Brass band aboard.
      - draw: tell
      - next: to_plant

  to_plant:
    text:
      - draw: plant
      - draw: tuba
      - next: to_mishap

  to_mishap:
    text:
      - draw: flaw
        else:
          draw: farce
      - next: first_lull

  first_lull:
    at: galley
    text:
      - one_of:
          - - The glue on the air plant needs time to set, and must not be looked at.
          - - <absent juno> wants some time alone with the air plant, and has hung a sock on the door.
          - - The band stop for their tea break, which it turns out no emergency has ever shifted.
      - if: past('steward_aboard')
        then:
          - Tolliver brings round a tray, and ventures that those who care for breathing may wish to do so early.
      - delay: lull
      - interlude: 1
      - next: to_band

  to_band:
    text:
      - draw: band
      - draw: accounts
      - next: to_tie

  to_tie:
    text:
      # First class may leave at the turn, so his tie can't wait.
      - if: tied('sacked')
        then:
          - next: tie_sacked
        else:
          - draw: tie
      - if: remaining('tie') > 3
        then:
          - next: another_tie
      - privately: early_secret
      - next: scatter

  another_tie:
    text:
      - draw: tie

  scatter:
    title: Air in things
    at: bridge
    cast: [hild, sec, kid]
    text:
      - one_of:
          - - hild: There's air all over this ship, in things. Go and get it out of them. And walk.
          - - sec: I have drawn up a schedule of everything aboard that is inflated. I propose three subcommittees.
          - - kid: There's air in loads of things though, there's air in footballs and crisps and that, has anybody looked?
            - Nobody has looked.
      - if: familiar(hild)
        then:
          - hild: And no heroics. I've seen your heroics.
      - if: past('secret_cargo')
        then:
          - Somebody suggests opening the sealed crate. It is listened to first, and it turns out to be holding its own breath.
      - split: [hold_party, stores_party, laundry_party]
      - next: regroup

  hold_party:
    title: In the hold
    at: hold
    text:
      - set: parties += 1
      - draw: in_hold

  stores_party:
    title: In the stores
    at: stores
    text:
      - set: parties += 1
      - draw: in_stores

  laundry_party:
    title: In the laundry
    at: laundry
    text:
      - set: parties += 1
      - draw: in_laundry

  regroup:
    title: The haul
    at: engine
    cast: [juno, hild]
    text:
      - if: parties < 3
        then:
          - The trombones have searched wherever you couldn't, and come back with a lilo.
          - set: short -= 10 * (3 - parties)
      - cases:
          hauls >= parties:
            - Everything that was found goes into the tank, and <juno> sniffs the outlet.
            - juno: Oh, what have they been feeding you? Never mind. Get it down.
            - hild: That's not bad, that. Don't let it go to your heads.
            - log: Ransacked the ship for air. It tastes of <snack>.
              as: best
          hauls:
            - one_of:
                - - The hauls are compared, and <hild> walks down the line like a judge at a leek show.
                  - hild: Some of you have tried.
                - - What has been found is poured into the tank. The needle thinks about it.
                  - juno: It's not much of a dinner, is it, pet? But they did go out for it.
                - - <hild> takes in the state of everybody's clothes, and then the size of the heap.
                  - hild: I'll not ask.
            - log: Ransacked the ship for air, with mixed results.
          else:
            - hild: Is that it? I've had more out of a cushion.
            - log: Ransacked the ship for air. Got out of breath.
              as: worst
      - if: past('town_heroes')
        then:
          - There are also ninety jars of the town's preserves, each with half an inch of good country air under the lid.
          - set: short -= 5
      - next: second_lull

  # Act two: the books, and the turn.
  second_lull:
    at: galley
    text:
      - one_of:
          - - Everybody is ordered to sit down until they have stopped panting.
          - - The new air has to settle. For a while there is nothing useful that anyone can do.
          - - By a show of hands, the ship's company and passengers take a breather, of the smaller size.
      - if: past('ennit_aboard')
        then:
          - Ennit asks whether air is available in other sizes, and if you should allow twenty-eight days.
      - delay: lull
      - interlude: 2
      - next: to_manifest

  to_manifest:
    text:
      - draw: manifest
      - next: another_tie
      - draw: radio
      - draw: farce
      - next: to_turn

  to_turn:
    text:
      - if: remaining('tie') > 2
        then:
          - draw: tie
      - draw: turn
      - next: to_gossip

  to_gossip:
    text:
      - draw: gossip
      - next: audit

  after_audit:
    text:
      - draw: tie
      - next: last_tie

  last_tie:
    text:
      - draw: tie
      - privately: late_secret
      - next: third_lull

  third_lull:
    title: The long wait
    at: galley
    text:
      - one_of:
          - - The lights are turned down to save the fans. People find a bit of wall and slide down it.
          - - It has grown warm, and everybody has the same headache. Talk dies out along the corridor.
          - - Water has begun to run down the inside of the portholes. There is a long stretch with nothing to mend.
      - if: past('liner_engine')
        then:
          - Aft, the liner's coil is humming a slow waltz. Several valves go up and down with it.
      - delay: lull
      - interlude: 3
      - next: to_freezer

  # Act three: quiet.
  to_freezer:
    title: Low water
    text:
      - <The band have stopped asking the time|The fans are turning so slowly that you can count the blades|Somebody has turned the gauge to the wall, and somebody else has turned it back>.
      - run: owning_up
      - if: short > 0
        then:
          - draw: freezer
      - next: to_pit

  to_pit:
    text:
      - draw: pit
      - next: to_fright

  to_fright:
    text:
      - cases:
          short > 80:
            - next: hopeless
          short == 0:
            - draw: quiet
            - next: to_finale
          else:
            - draw: fright
            - draw: quiet
            - next: to_finale

  to_finale:
    at: bridge
    text:
      - set: closing = 1
      - if: outcome('hunt') not in ['', 'unfinished']
        then:
          - The ducts are quiet. After the business with the creature, you had thought that you would like that.
      - if: outcome('computer') not in ['', 'unfinished']
        then:
          - The ship's computer, which has had its own sort of day, switches off its fan without being asked.
      - if: outcome('boarders') not in ['', 'unfinished']
        then:
          - It seems a long time since piracy was the worst of your troubles.
      - if: left - short > 45
        then:
          - one_of:
              - - Then there is only waiting. Somebody's watch is very loud, and is put in a sock.
              - - Time goes by. The needle, which you used to have to watch to see it move, can now be seen from across the room.
              - - The biggest part of the day is the part when nothing happens. You count rivets, and get a different answer each time.
              - - Nobody moves for a long while. The chalk figure on the wall begins to run with the damp.
      - delay: max(0, left - short - 30)
      - run: ties_repaid
      - cases:
          short == 0:
            - next: encore
          short > 60:
            - next: hopeless
          else:
            - draw: finale
            - next: reckoning

  reckoning:
    text:
      - delay: max(0, left - short - (0 if short else 1))
      - cases:
          short == 0:
            - run: docking
          # A crew who caught the thief and then did everything right are never left without a chance.
          short <= (30 if solved else 15):
            - draw: empty
          else:
            - draw: not_enough
