editions: {cr: "1.5", tr: "2026-10-09"}
topic: Targets and choices
questions:
  - ask: "What counts as targeting?"
    also: [does choose mean target, what is a target, how does targeting work, does this spell target, choose vs target, does an effect choose without saying choose, does give or deal count as choosing]
    told:
      - the spell never uses the word target or choose, it just says deal damage to a unit, is that targeting
    answer: "A spell or ability targets when its controller chooses specific objects, players or zones for it to affect, whether or not it prints the word \"choose.\" Costs, cards in non-public zones, things affected automatically and things a card says to \"pick\" are among the exceptions."
    rules: [cr/355.7, cr/355.10]
  - ask: "What is the difference between \"choose\" and \"pick\"?"
    also: [pick vs choose, does pick target, does picking trigger deflect, card says pick, can i pick an untargetable unit]
    told:
      - the card says pick rather than choose, does deflect apply
    answer: "Choosing normally targets, while picking never does. A pick gets around Deflect and \"can't be chosen,\" and does not set off \"when you choose\" triggers."
    rules: [cr/355.7, cr/383.4.b.3]
  - ask: "When do I choose targets?"
    also: [declare targets on cast, do i target on resolution, can i wait to pick the target, announce target before responses, targeting timing, do i pick all targets up front or one at a time, when does a trigger pick its target, declare the target before or after reactions, are targets chosen on resolution]
    told:
      - he casts a spell and won't say what it hits until I decide whether to respond, doesn't he have to tell me first
    answer: "As you put the spell or ability on the chain, before you pay and before anyone can react. Choices that the rules do not call for at that step are made as it resolves."
    rules: [cr/355.5, cr/355.8, cr/355.18, cr/403.2]
  - ask: "Can I play a spell with no legal target?"
    also: [cast a spell just to draw, no units on board can i still play it, play removal with nothing to hit, need a target to cast, only have one of two targets, play it only for the second effect, play a counter with nothing on the chain, play a spell on nothing for legion, cast it only to draw, play a spell on an empty board, counterspell with nothing on the chain, can i play a spell without a target, can i play a spell with no target]
    same: [can i play a spell without a legal target, can i play a spell with no valid target]
    answer: "No. Every target needs a valid choice, even if you only want the spell's other effects, although \"up to\" and \"any number\" let you choose none."
    rules: [cr/355.8, cr/355.13]
  - ask: "Can I choose zero targets for \"up to\" or \"any number\"?"
    also: [up to two can i pick one, does up to include 0, any number means none, fewer targets than it says, choose no targets, can i cast it with fewer targets, only one unit for up to two]
    same: [can i choose zero targets for up to, can i choose no targets for up to, does up to include zero]
    told:
      - it says up to two units and there is only one or none I want, can I pick fewer
    answer: "Yes. You may choose fewer than the maximum or none at all, and the spell or ability can still be played."
    rules: [cr/355.13]
  - ask: "Does \"a unit\" include my own units and units in base?"
    also: [can i target my own unit, can i kill my own guy, can spells hit units in base, is base safe from removal, can i buff an enemy unit, does a unit mean anywhere, can i damage or kill my own unit with my spell, can i hit a unit that is in their base, can i give an enemy unit might, can i use it on an opponent's unit, buff or ready an enemy unit, damage or kill my own unit with my spell, is a facedown card a unit that can be targeted, target a unit in the enemy base, can a spell choose a rune or gear]
    told:
      - the spell only says a unit, can I snipe something sitting in their base
      - am I allowed to use my removal on my own guy, or my boost on theirs
      - can spells target units in the opponent's base or are they safe there
    answer: "Yes. With no restriction such as \"enemy\" or \"at a battlefield,\" it means any unit on the board, but not a unit card in a hand, trash or Champion Zone."
    rules: [cr/355.9.a.1, cr/355.9.b]
  - ask: "Can \"a unit at a battlefield\" be a unit in base?"
    also: [does base count as a battlefield for spells, at a battlefield meaning, hit base with battlefield removal, does it have to be the battlefield im fighting at, can i target a different battlefield]
    told:
      - my spell says a unit at a battlefield and his guy is at home, can I hit it
    answer: "No, a base is not a battlefield. The unit can be at any battlefield, though, unless something such as \"here\" or playing the card from facedown narrows it."
    rules: [cr/355.9.b, cr/355.10.b]
  - ask: "Do effects that hit \"all units\" target them?"
    also: [does aoe target, board wipe vs deflect, mass damage hits untargetable, sweepers and hexproof, kill all gear choose, does a spell that hits everything pay deflect, does all units include mine, does a board wipe choose, mass damage against an untargetable unit]
    told:
      - my spell hits every unit, does it get the ones that can't be chosen, and mine too
    answer: "No. Units affected automatically are not targets, so Deflect and \"can't be chosen\" do not protect them; \"all units at a battlefield\" targets only the battlefield."
    rules: [cr/355.10.d, cr/355.5.a, cr/355.10.b]
  - ask: "Does \"each player kills one of their units\" target?"
    also: [edict effects, opponent chooses which dies, forced sacrifice vs deflect, can i play it with no units of my own, each player chooses timing]
    told:
      - each player has to kill one of their own and I have none, can I still cast it, who picks theirs
    answer: "No. Each player selects their own unit as the effect resolves, so it can be played even if someone has no units."
    rules: [cr/355.10.e, cr/355.18]
  - ask: "Does killing or exhausting my own unit as a cost target it?"
    also: [do costs target, sacrifice counts as choosing, additional cost triggers when you choose me, is paying with a unit targeting, do x to do y target]
    told:
      - I sacrifice a unit as a cost, was it chosen
    answer: "No. Something mentioned only in a cost is not a target, and that includes the first half of \"do this to do that.\""
    rules: [cr/355.10.c, cr/355.10.c.1]
  - ask: "Do effects target cards in my hand or trash?"
    also: [return from graveyard target, when do i pick the card in my trash, does playing a unit from hand target, do i have to say which card in hand, recursion targeting]
    told:
      - my spell brings a card back from the trash, do I name which one when I cast it
    answer: "A specific card chosen in a trash is normally a target, named up front, because the trash is public. Cards in a hand or deck are never targets, so you select those as the effect resolves."
    rules: [cr/355.10.a, cr/355.10.a.1, cr/417.6]
  - ask: "Is a unit still targeted if it is the only possible choice?"
    also: [only one unit on board do i still choose, forced target deflect, single legal target, automatic target, no other option still targeting]
    told:
      - there is only one possible unit for the spell, do I still count as choosing it and pay deflect
    answer: "Yes. An effect that could have offered a choice still targets when only one option happens to exist."
    rules: [cr/355.10.d.2, cr/355.10.d.1]
  - ask: "What happens if my spell's target is gone when it resolves?"
    also: [does my spell fizzle, target dies in response, target moved to base in response, do i still draw if the target is removed, what is mistargeting, spell whiffs, does the spell go to the trash with no effect, do i get my runes back if the target is gone, can i pick something else, an earlier spell on the chain kills the target of the other, target dies before my spell resolves, does the spell fizzle or do i pick again, unit is bounced in response]
    told:
      - the unit I aimed at is gone by the time my spell resolves, is the card wasted, does the rest happen
      - do spells fizzle in this game when the target becomes illegal
    answer: "The spell still resolves, but you ignore the instructions about that target and any that are linked to them. Unrelated instructions, such as a separate \"Draw 1,\" still happen."
    rules: [cr/359.3.e.5, cr/359.3.e.1, cr/359.3.e.14.a]
  - ask: "Can I choose a new target after my opponent responds?"
    also: [retarget, change target in response, switch targets if it dies, redirect my spell, are targets locked in]
    same: [can i change my target after my opponent responds, can i change targets after my opponent responds]
    told:
      - he saved the unit I aimed at, can I switch to a different one
    answer: "No. Targets are fixed once chosen, unless a spell or ability specifically lets someone make new choices."
    rules: [cr/355.15]
  - ask: "What if only one of several targets becomes illegal?"
    also: [one of two targets removed, multi target spell loses a target, partial fizzle, does it still hit the other unit, some targets gone, my unit is killed in response does theirs still return, friendly target gone enemy still affected, the spell does as much as it can]
    told:
      - my spell picked two units and one got away, does the other still get hit
    answer: "The instruction still happens to the targets that remain legal. The illegal one is unaffected."
    rules: [cr/359.3.e.8, cr/359.3.e.5]
  - ask: "Can I save a unit by making it an illegal target?"
    also: [pump in response to removal, raise might above 3 in response, dodge a spell by moving, are targets checked again on resolution, make it untargetable in response]
    told:
      - can I dodge his spell by changing my unit so it no longer fits what the spell asks for
    answer: "Yes. Targets are checked again on resolution, so a unit that no longer fits the spell's wording, by Might or location for instance, is unaffected."
    rules: [cr/359.3.e.2, cr/359.3.e.5]
  - ask: "Is a unit still the target if it leaves and comes back?"
    also: [flicker in response, blink dodges removal, bounce and replay same target, moved away and moved back, banish and replay new object]
    told:
      - my unit left the board and came back while his spell was waiting, does the spell still find it
      - I banish and replay my unit in response to removal, is it a new unit
    answer: "Not if it left the board, because it returns as a new object. If it only moved around the board and fits the requirements again at resolution, it is still a legal target."
    rules: [cr/359.3.e.4, cr/359.3.e.3]
  - ask: "Does a spell count as played if all its targets are gone?"
    also: [fizzled spell still triggers, spell did nothing does it count, whiffed spell played trigger, is a fizzle the same as countered, no effect still cast, fizzled spell still triggers when you play a spell]
    told:
      - my spell missed because the target vanished, does it still count as a spell played
    answer: "Yes. It resolves without effect, and abilities that trigger on playing a spell still trigger."
    rules: [cr/359.3.e.10, cr/359.3.e.1]
  - ask: "Does \"its controller draws\" still happen if the unit is not killed?"
    also: [linked instructions, kill a unit its controller draws but it moved, unit saved do they still draw, second sentence depends on the first, ignored vs negated, kill my own unit to draw and save it, do they draw if the unit is moved in response]
    told:
      - the spell kills a unit and its controller draws, but the unit never died, do they draw
    answer: "If the unit became an illegal target, no: the kill and the linked draw are both ignored. If the target was legal and only its death was replaced, the draw still happens."
    rules: [cr/359.3.e.14.a, cr/359.3.e.14.b, cr/359.3.e.6]
  - ask: "What does \"if you do\" require?"
    also: [if you do meaning, if you do but the unit was saved, do i get the bonus if the first part fails, if you do with prevented damage, conditional second effect]
    told:
      - it says do this, if you do get that, and the first bit was stopped, do I get the reward
    answer: "The action it refers to must really have been performed. If that action was replaced or impossible, the follow-up does not happen, but damage that was only partly prevented still counts as dealt."
    rules: [cr/359.3.e.14.b, cr/359.3.e.14.c]
  - ask: "When is \"my Might\" or \"here\" checked for an ability?"
    also: [damage equal to my might shrunk in response, what does here mean, unit moved before its trigger resolves, might on trigger or on resolution, buff in response to attack trigger, current might when the trigger resolves]
    told:
      - my ability deals damage equal to my might and he shrank me in response, how much is it
      - does my attack trigger use my might when it triggered or when it resolves
    answer: "When the instruction is carried out, unless the effect says otherwise. Changing the unit's Might in response changes the result, and moving it changes where \"here\" is."
    rules: [cr/359.3.f.2, cr/359.3.f.1]
  - ask: "Does an effect use last known information for a unit that has left the board?"
    also: [last known information, lki, might of a dead unit, what is null, unit bounced before damage equal to its might, killed unit's might for the effect, unit removed in response so no might, unit is dead when the trigger resolves how much damage]
    told:
      - the ability uses my unit's might but the unit was killed in response, do we use what it had
    answer: "Generally no: its Might, location and other details are null, and instructions that rely on them are ignored. An effect that itself removed the unit can look back, and a unit's own leaves-the-board trigger notes what it needs beforehand."
    rules: [cr/359.3.e.12, cr/359.3.e.13, cr/383.2.c.3.b]
  - ask: "How does split damage work?"
    also: [divide damage among units, when do i divide the damage, can i assign 0 to a target, split 5 damage how many targets, distribute spell damage, must the damage be divided before reactions]
    told:
      - I split five damage among several units, do I lock in the amounts before they respond
    answer: "Choose the targets as you play it, no more of them than there is damage, and decide the amounts as it resolves. Each target must get at least 1; if too little damage is left for that, drop only as many targets as you have to."
    rules: [cr/355.14.e, cr/355.14.c, cr/355.14.h]
  - ask: "What if a group of targets no longer meets a shared limit?"
    also: [total might 4 or less pumped in response, units at the same location one moves, group targeting, combined might goes over, subset of targets]
    told:
      - my spell picks units with a total might limit and one got pumped, what do I do
    answer: "The effect's controller chooses a subset of the original targets that does meet the limit, leaving out none that could still fit in it. No new targets can be added."
    rules: [cr/355.11.b, cr/355.11.b.1]
  - ask: "Can I play a unit if its play effect has no target?"
    also: [etb with no target, when you play me kill a gear but no gear, battlecry needs a target, can i play it just for the body, when do i target for on play ability]
    same: [can i play a unit with no target for its play effect, can i play a unit if its ability has no target]
    told:
      - my unit destroys a gear when it comes in and there is no gear anywhere, can I play the unit anyway
    answer: "Yes. The trigger's targets are chosen only after the unit has entered, and with no legal choice the trigger is simply removed from the chain."
    rules: [cr/355.5.b, cr/403.4]
  - ask: "Can a unit's ability target that unit itself?"
    also: [can it choose itself, friendly unit includes me, self target, buff itself with its own ability, another unit vs a unit]
    told:
      - my unit gives a friendly unit a bonus when played, can it give it to itself
    answer: "Yes, if it fits the description and the text does not say \"another\" or \"other.\" An ability and its source are separate objects."
    rules: [cr/355.9.c, cr/355.9.b]
  - ask: "Does \"you must\" in an instruction target?"
    also: [must recycle one of your runes, must wording, when do i choose for a must effect, is a must instruction a choice, must kill a unit target]
    told:
      - the card says they must kill or recycle one of their own, is that targeted
    answer: "No. An object named in something a player \"must\" do is not a target, and it is selected as the effect resolves. A player who must move a unit has to select one that can move, if they have any."
    rules: [cr/355.10.f]
  - ask: "What kinds of things can be targeted?"
    also: [can a spell target a rune, can a facedown card be targeted, can a player or battlefield be a target, is a hidden unit a unit before it is played]
    told:
      - can I target a rune, a face down card or a battlefield with this
    answer: "Permanents and runes on the board, finalized spells and abilities on the chain, players, zones, and objects in another zone that the text points to. The target must also fit the text's description."
    rules: [cr/355.9.a, cr/355.9.a.1, cr/355.9.a.3]
  - ask: "Is something that I \"may\" affect still a target?"
    also: [you may on a spell still targets, optional effect choose now decide later]
    told:
      - the spell says I may move some units, do I have to name them when I cast it
    answer: "Yes, if it would be one without the \"may.\" Deciding whether to do the action is a separate matter."
    rules: [cr/355.12]
  - ask: "Does each unit in a split of damage count as chosen?"
    also: [split damage and deflect, split damage choose triggers, dropped target]
    told:
      - I divide damage among three units and two have deflect, do I pay for each
    answer: "Yes, each is a target of its own. What you paid or triggered by choosing one stands even if it is later dropped from the split."
    rules: [cr/355.14.d, cr/355.14.i]
