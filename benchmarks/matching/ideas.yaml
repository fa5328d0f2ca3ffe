# Model-labelled, and not for tuning: written from play, without sight of the matcher or its phrasings.
# `fits` holds every label that the player would accept as “You mean…”, with its blanks unfilled.
- story: hunt
  scene: apron_strings
  typed: "pull on the strings as hard as i can"
  fits: ["Reel her in"]
- story: hunt
  scene: mopping_up
  typed: "switch the robot off"
  fits: ["Tackle the robot", "Turn <it> off and on again", "Try the controls of <it>"]
- story: hunt
  scene: very_large_jar
  typed: "ok fine, we promise not to kill it"
  fits: ["Swear on the jar"]
- story: hunt
  scene: shot_the_boiler
  typed: "take her gun away before she shoots anything else"
  fits: ["Take the gun away", "Try to take <it>"]
- story: hunt
  scene: tug_of_war
  typed: "chop the marrow in half"
  fits: ["Try to break <it>"]
- story: hunt
  scene: one_crate_over
  typed: "punch mudge"
  fits: ["Hit <it>"]
- story: hunt
  scene: bulbs
  typed: "RUN"
  fits: ["Make a run for it", "Back away, talking pleasantly"]
- story: hunt
  scene: twenty_credits
  typed: "I come clean and tell the crew about the bribe"
  fits: ["Own up to everybody"]
- story: hunt
  scene: last_pie
  typed: "use the pie as bait"
  fits: ["Fill it with mustard"]
- story: hunt
  scene: its_things
  typed: "set fire to the nest"
  fits: ["Set fire to <it>"]
- story: hunt
  scene: cargo_net
  typed: "put the suit on and spacewalk to the net"
  fits: ["Go out and get it"]
- story: hunt
  scene: committee
  typed: "threaten to feed mudge to it first"
  fits: ["Threaten <it>"]
- story: hunt
  scene: among_the_beans
  typed: "cut his braces!"
  fits: ["Cut his braces"]
- story: hunt
  scene: small_catch
  typed: "open the cage and give the baby back to its mum"
  fits: ["Let it go, quickly"]
- story: hunt
  scene: wrong_turning
  typed: "stab the carpet"
  fits: ["Hit <it>", "Try to break <it>"]
- story: derelict
  scene: open_bell
  typed: "knock politely"
  fits: ["Put out the torch and ring the bell"]
- story: derelict
  scene: welcome_drinks
  typed: "drink the sherry"
  fits: ["Raise a glass to your visor, and say \"Mm\"", "Have a drink from <it>"]
- story: derelict
  scene: flambe
  typed: "hide under a table"
  fits: ["Hide"]
- story: derelict
  scene: push
  typed: "thats enough, lets head back to the ship"
  fits: ["Head for home", "Turn back", "Quit while you're ahead", "Call it a night"]
- story: derelict
  scene: cross_aerial
  typed: "cut the rope"
  fits: ["Try to break <it>"]
- story: derelict
  scene: dealer_sticker
  typed: "deal. 50/50"
  fits: ["Go halves"]
- story: derelict
  scene: bell_predecessor
  typed: "check if the guy in the suit is still alive"
  fits: ["Examine <it>"]
- story: derelict
  scene: log_binnacle
  typed: "throw something at the black box to knock it down"
  fits: ["Throw <it>", "Hit <it>"]
- story: derelict
  scene: chits_ironed
  typed: "search the filing cabinet"
  fits: ["Search <it>", "Try to open <it>"]
- story: derelict
  scene: cabinet_sardines
  typed: "unplug the cabinet"
  fits: ["Turn <it> off and on again"]
- story: derelict
  scene: ring_rope
  typed: "lie to the kid"
  fits: ["Tell him that it's luggage", "Lie to <it>"]
- story: derelict
  scene: bargain
  typed: "tell sunny to get lost, kwame isnt for sale"
  fits: ["Say that he's staying"]
- story: derelict
  scene: soup
  typed: "eat the soup"
  fits: ["Take a bite of <it>", "Have a drink from <it>", "Sit down and wait to be served"]
- story: derelict
  scene: kennel
  typed: "take the dog for a walk"
  fits: ["Take it for a walk"]
- story: air
  scene: open_photo
  typed: "plug the hole with the trophy"
  fits: ["Slap the cup over the hole", "Block up <it>"]
- story: air
  scene: tell_kid
  typed: "tell her everythings fine, nothing to worry about"
  fits: ["Say that it's only a fuse", "Lie to <it>", "Comfort <it>"]
- story: air
  scene: plant_fan
  typed: "kick the fan"
  fits: ["Hit <it>"]
- story: air
  scene: tuba_auction
  typed: "just grab the tuba off him"
  fits: ["Try to take <it>"]
- story: air
  scene: flaw_nerve
  typed: "breathe into a paper bag"
  fits: []
- story: air
  scene: flaw_cargo
  typed: "ask Roz for help"
  fits: ["Admit to needing a hand", "Call for help"]
- story: air
  scene: band_rests
  typed: "look thru the chest for a lullaby"
  fits: ["Dig for something slow", "Search <it>"]
- story: air
  scene: accounts_bill
  typed: "refuse to pay the bill"
  fits: ["Refuse", "Ring up and query it", "Threaten to switch supplier"]
- story: air
  scene: tie_sacked
  typed: "trip him up"
  fits: ["Wait for the next lap with the mop", "Hit <it>"]
- story: air
  scene: secret_blame
  typed: "burn the card"
  fits: ["Set fire to <it>"]
- story: air
  scene: wrap
  typed: "pop all the bubble wrap"
  fits: ["Put it through the mangle", "Roll about on it", "Try to break <it>"]
- story: air
  scene: manifest_safe
  typed: "blow the safe open"
  fits: ["Try to blow up <it>"]
- story: air
  scene: radio_lunch
  typed: "bribe the tug crew to hurry up"
  fits: ["Bribe <it>", "Offer them dinner here"]
- story: air
  scene: candles
  typed: "read the instructions on the crate first"
  fits: ["Read <it>", "Examine <it>"]
- story: boarders
  scene: hail_parrot
  typed: "turn the wipers on"
  fits: ["Turn on the wipers"]
- story: boarders
  scene: chase_hooks
  typed: "electrocute the cable"
  fits: ["Wire the cable to the mains"]
- story: boarders
  scene: call_advice
  typed: "beg him to come faster"
  fits: ["Call for help", "Reason with <it>"]
- story: boarders
  scene: rush_cannon
  typed: "stuff something down the barrel of the cannon"
  fits: ["Empty the fire bucket down the barrel", "Block up <it>"]
- story: boarders
  scene: captive_barrel
  typed: "sit on the lid so he cant get out"
  fits: ["Block up <it>", "Climb on <it>"]
- story: boarders
  scene: husbands
  typed: "open the trunk and look inside"
  fits: ["Try to open <it>", "Search <it>", "Examine <it>"]
- story: boarders
  scene: charge_gunner
  typed: "throw the boy a rope"
  fits: ["Fire your rescue line after the boy"]
- story: boarders
  scene: volunteer
  typed: "Absolutely not, you're sixteen. Give her some safe job in the kitchen"
  fits: ["Put her in charge of the spoons"]
- story: boarders
  scene: listen_hull
  typed: "sneak out there and eavesdrop"
  fits: ["Crawl out to the chain"]
- story: boarders
  scene: secret_seat
  typed: "feed him false information"
  fits: ["Lie to <it>"]
- story: boarders
  scene: sandwiches
  typed: "eat a sandwich"
  fits: ["Eat Tuesday", "Take a bite of <it>"]
- story: boarders
  scene: ready_vending
  typed: "smash the glass and take the snacks"
  fits: ["Try to break <it>", "Hit <it>"]
- story: boarders
  scene: met_hat
  typed: "shoot her"
  fits: ["Fire a warning shot at <it>", "Shoot at <it>"]
- story: boarders
  scene: ninjas_lights
  typed: "surrender"
  fits: ["Run up a white flag", "Give up"]
- story: boarders
  scene: grandmother
  typed: "cover for the ninja"
  fits: ["Say that you saw nobody"]
- story: mercenaries
  scene: goat
  typed: "slip the watchman a few credits"
  fits: ["Bribe <it>"]
- story: mercenaries
  scene: goat_page
  typed: "gently pull the paper out of the goats mouth"
  fits: ["Ease the rest of the page out"]
- story: mercenaries
  scene: law_mule
  typed: "steal the mule"
  fits: ["Try to take <it>"]
- story: mercenaries
  scene: hire_tin
  typed: "we'll do it for free"
  fits: ["Tell her that it's on the house"]
- story: mercenaries
  scene: supper_pie
  typed: "have a slice of pie"
  fits: ["Take a bite of <it>"]
- story: mercenaries
  scene: claimed_mitten
  typed: "sew it back up"
  fits: ["Darn it with fuse wire"]
- story: mercenaries
  scene: tie_caution
  typed: "tell her we're innocent and we were framed"
  fits: ["Reason with <it>", "Talk to <it>"]
- story: mercenaries
  scene: tie_pipe
  typed: "read one of the letters"
  fits: ["Read <it>"]
- story: mercenaries
  scene: private_key
  typed: "pocket the key"
  fits: ["Keep it, and tell nobody", "Try to take <it>"]
- story: mercenaries
  scene: shaft
  typed: "drop a rock down the shaft to see how deep it is"
  fits: ["Drop something down first"]
- story: mercenaries
  scene: shaft_pump
  typed: "put a coin in"
  fits: ["Use a coin on a string"]
- story: mercenaries
  scene: shaft_pony
  typed: "ride the pony"
  fits: ["Ride it", "Climb on <it>"]
- story: mercenaries
  scene: trap_sandwiches
  typed: "throw the hot tea in his face"
  fits: ["Throw <it>", "Hit <it>"]
- story: mercenaries
  scene: seized
  typed: "fight the baliffs"
  fits: ["Stand in the gateway", "Hit <it>"]
- story: crash
  scene: still_landing
  typed: "steer for the swamp"
  fits: ["Haul her over to the left"]
- story: crash
  scene: figurehead
  typed: "wave and say hello"
  fits: ["Talk to <it>"]
- story: crash
  scene: ropes_go_home
  typed: "offer to pay them for the crane"
  fits: ["Offer to pay", "Bribe <it>"]
- story: crash
  scene: toll
  typed: "sing along with the girl"
  fits: ["Take the second verse", "Sing"]
- story: crash
  scene: served_first
  typed: "politely decline"
  fits: ["Refuse"]
- story: crash
  scene: ears
  typed: "cover my ears"
  fits: ["Put on the tea cosy"]
- story: crash
  scene: not_asking
  typed: "sure you can come with us, just keep it quiet"
  fits: ["Promise it a berth, without telling the others"]
- story: crash
  scene: reveille
  typed: "rip out all the wires"
  fits: ["Try to break <it>"]
- story: crash
  scene: procession
  typed: "scream as loud as I can"
  fits: ["Scream", "Play yourself, and fall in the tub"]
- story: crash
  scene: page_212
  typed: "lie and say i was pointing at the stars"
  fits: ["Make up something worth thirty years", "Lie to <it>"]
- story: crash
  scene: village_clock
  typed: "whack the clock"
  fits: ["Hit <it>", "Lean on the other side"]
- story: crash
  scene: the_poem
  typed: "climb out the window"
  fits: ["Make a run for it", "Sneak about"]
- story: crash
  scene: big_boy
  typed: "whisper him the answer"
  fits: ["Slip him the answer"]
- story: crash
  scene: bellows
  typed: "give the animal something to eat"
  fits: ["Give it a biscuit"]
- story: computer
  scene: drill
  typed: "force the inner door open"
  fits: ["Try to open <it>", "Try to break <it>"]
- story: computer
  scene: oath
  typed: "steal her whistle"
  fits: ["Try to take <it>", "Pick <it>'s pocket"]
- story: computer
  scene: stores
  typed: "i'll take the blow up guy"
  fits: ["Sign for the inflatable colleague"]
- story: computer
  scene: amnesty
  typed: "interogate them separately"
  fits: ["Pick holes in both confessions"]
- story: computer
  scene: report_profile
  typed: "blame it on Miss Lindqvist"
  fits: ["Accuse <it>"]
- story: computer
  scene: thursday_club
  typed: "I'm in. join the pudding conspiracy"
  fits: ["Cross spoons, and swear to get the recipe"]
- story: computer
  scene: crake_lift
  typed: "crank the lift up manually"
  fits: ["Wind him up by hand"]
- story: computer
  scene: bedtime_story
  typed: "pretend to be asleep"
  fits: ["Play dead", "Have a lie-down"]
- story: computer
  scene: favourite
  typed: "unplug mavis"
  fits: ["Turn it off and on again", "Turn <it> off and on again", "Tamper with <it>"]
- story: computer
  scene: joke
  typed: "tell it a joke back"
  fits: ["Tell it one back", "Tell a joke"]
- story: computer
  scene: goldfish
  typed: "look in the matchboxes"
  fits: ["Search <it>", "Examine <it>", "Try to open <it>"]
- story: computer
  scene: charades
  typed: "write it on a note and pass it round"
  fits: ["Write on <it>"]
- story: computer
  scene: policy_buddies
  typed: "smash the camera"
  fits: ["Try to break <it>", "Hit <it>", "Lean too near the mangle"]
- story: computer
  scene: cocoa
  typed: "make myself throw up"
  fits: []
