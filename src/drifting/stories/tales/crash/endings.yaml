# The endings, and what became of everybody.
endings:
  landslide:
    title: Just What We Always Wanted
    won: true
    leaves: [living_hull]
    text:
      - one_of:
          - <ship> is filled to the roof with jam, and the whole of <away> runs along underneath until the ground gives out. They name the hole after <who>.
          - They sing you off, the living and the rest. From a mile up you can see that the washing has been laid out to spell three words.
          - <chair> shakes hands all round, and then, in front of everybody, asks you to come again. Asks. Nobody sends her to the hills.
      - run: gladness
  carried:
    title: Carried
    won: true
    leaves: [living_hull]
    text:
      - one_of:
          - It was not tidy, and <away> will never say so. <who> is handed a packed lunch, and a list of things that nobody minds.
          - <ship> goes up with a noise that the children will be doing for years. One of the repairs has a leaf on it.
          - You take off at teatime, largely in wicker. What you left undone, they finish by hand, now that they have seen how.
      - run: gladness
  whisker:
    title: By a Whisker
    won: true
    leaves: [bent_keel]
    text:
      - <ship> comes out like a cork, with a crack from her keel that you feel in your own back. You catch the ladder as it goes by.
      - Below, a rainbow stain is spreading, and the green lights are going out ahead of it. The village waves. It would be rude not to.
  thieves:
    title: A New Word
    won: true
    leaves: [word_for_thief, bent_keel]
    text:
      - <ship> goes up crooked, trailing sixty feet of somebody else's crane. Nobody shouts. They had no word for thief, and it is now “<who>”.
      - The chairs are still out on the bank when you lose sight of it.
  sold:
    title: Eighteen Holes
    won: false
    leaves: [bent_keel]
    text:
      - The clamps come down, and take <ship> round the middle, where she will always have a waist. Sunny Achterberg is already pacing out the green.
      - In no time you are sent a brochure. The bog is a water hazard. On page four, in a blazer, <ennit> is pointing at something.
  settled:
    title: Locals
    won: false
    leaves: [living_hull, bent_keel]
    text:
      - <ship> goes under with a small polite noise. You meant it, and <away> knows that. <who> is found a job scaring birds.
      - You spend the winter keeping your word by hand. In spring the bog returns the ship, bent, and in bud. The cargo is five months late, and you have all got the accent.
  sunk:
    title: A Small Pond
    won: false
    leaves: [bent_keel]
    text: The bog closes over <ship>, and <who> is fined for litter. The dredger takes five weeks to come, and lifts her by the wrong end.
  banished:
    title: Next Business
    won: false
    leaves: [bent_keel]
    text:
      - You are given sandwiches, and shown the road to the next village, which is across an ocean. It has a dredger, and charges by the hour.
      - When you come back for the ship, everybody in <away> happens to be out.
  gaoled:
    title: The First Prison
    won: false
    leaves: [word_for_thief, bent_keel]
    text: <away> has never needed a prison, and <who> has to explain how one works. It has a good view of <ship> going down. After a month they dig her up for you, bent, because they want the shed back.
  buried:
    title: A Nice Spot
    won: false
    fatal: true
    leaves: [bent_keel]
    text: You dry out beautifully. On breezy days you are put out on the bank with the others, and <who> turns out to be a tenor.

epilogue:
  - if: not seen('accepted')
    then:
      - set: doer = right_doer; deed = right_deed; done = right_done
      - The words were “<heard>”. They mean that <doer_thing> <'eats' if deed == v_eat else 'sings to' if deed == v_sing else 'carries'> <done_thing>.
  - if: chair_asked and ending != 'landslide'
    then: <chair> has gone to live in the hills. Only one of you knows why.
  - if: ending in ['landslide', 'carried', 'settled']
    then:
      - each: everyone
        then: {run: keepsake}
      - if: betrothed
        then: <The engagement is understood to be a long one|A fish slice arrives every year, in case the wedding is still on>.
      - if: timer and not chair_asked
        then: <chair> sets the galley timer every evening, and looks at the door when it pings.
      - if: forgiven
        then: <How you came to sink is never mentioned by anybody, and there is a statue of you not mentioning it|The village history says that you were just passing>.

routines:
  gladness:
    - cases:
        grief == 'eggs': [<The school has taken off its dust sheets|There is not a cradle to be had for miles>. All the new children hum when they are happy., {leave: godchildren}]
        grief == 'ferry': <The Long Barn is used for dances now|On clear nights they go out and wave>. You find a very small suitcase under a bunk, and go back up with it.
        else: <The bog has put on a quarter of a mile|They have had to get a taller doorpost>. A ripple follows your shadow as far as the mountains.
    - log: <Left <away>. They have our address|Airborne. Something in the hull is purring|Took off. Nobody said anything for an hour>.
  keepsake:
    - cases:
        not it.tie.obliged: <it> <means to write to <it.tie>, and doesn't know how to begin|still thinks of what should have been said to <it.tie>|never did put things right with <it.tie>>.
        it.tie == ennit: <it> finds page 212 under the pillow, torn out very neatly.
        it.tie == juno: <juno> has put <it> in her book, under Owners, Improving.
        it.tie == chair: <it> has been left the coat, and wears it when it looks like rain.
        it.tie == child: <child> has stopped being <it>, and is trying out somebody new, who hops.
        it.tie == smith: <smith> has started on a ship, from memory. The seat is cut to fit <it>.
        it.tie == fisher: <fisher> keeps a place in the boat for <it>, and never mentions it.
        else: <teacher> has begun a sequel, and dedicated it to <it>. It is about guttering.
