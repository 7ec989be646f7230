editions: {cr: "1.5", tr: "2026-10-09"}
title: Game Actions
terms:
  Draw:
    means: >-
      To put the top card of your Main Deck into your hand. If the deck has too few cards, you draw what it has,
      burn out and then draw the rest.
    rule: cr/414
    related: [Hand, Draw Phase, Burn out]
  Exhaust:
    means: >-
      To turn a game object on the board sideways, marking it as spent. Something that is already exhausted cannot
      be exhausted again.
    rule: cr/415
    related: [Exhausted, Ready, Exhaust symbol]
    forms: [exhaust, exhausts, exhausting, Exhausting]
  Ready:
    means: >-
      To turn an exhausted game object upright so that it can be used again. An upright object is also said to be
      ready.
    rule: cr/416
    related: [Exhaust, Exhausted, Awaken Phase]
    forms: [readies, readied, readying, Readying]
  Recycle:
    means: >-
      To put a card on the bottom of its owner's deck. Runes go to the Rune Deck, and Main Deck cards to the Main
      Deck.
    rule: cr/417
    related: [Main Deck, Rune Deck, Power]
    forms: [recycle, recycles, recycled, recycling, Recycle, Recycling]
  Deal:
    means: >-
      To mark damage on a unit. Only an amount of 1 or more counts as dealt, and assigning combat damage is not yet
      dealing it.
    rule: cr/418
    related: [Damage, Bonus Damage, Assign damage, Prevent]
  Heal:
    means: >-
      To clear damage from a unit. All units heal in each Combat Cleanup and at the end of each turn.
    rule: cr/419
    related: [Damage, Combat Cleanup, Expiration Step]
    forms: [heal, heals, healed, healing, Healing]
  Play:
    means: >-
      To put a card on the chain, then make its choices and pay its costs. By default you play cards from your hand
      or Champion Zone.
    rule: cr/420
    related: [Chain, Finalize, Total cost, Discretionary Action]
  Move:
    means: >-
      To go from one location on the board to another. The move itself is instant and does not use the chain, so
      nobody can react to it. A recall is not a move.
    rule: cr/421
    related: [Standard Move, Location, Recall, Contested]
  Hide:
    means: >-
      To put a card facedown at a battlefield you control, usually through the Hidden keyword. Hiding a card is not
      playing it, and starts no chain.
    rule: cr/422
    related: [Hidden, Facedown Zone, Facedown]
  Discard:
    means: >-
      To put a card from your hand straight into your trash without playing it. The player who discards chooses the
      card.
    rule: cr/423
    related: [Hand, Trash]
    forms: [discard, discards, discarded, discarding, Discarding]
  Stun:
    means: >-
      To make a unit stunned for the rest of the turn, so that its Might adds nothing to combat damage.
    rule: cr/424
    related: [Stunned, Combat Damage Step]
    forms: [stun, stuns, Stunning]
  Reveal:
    means: >-
      To show all players a card from a private or secret zone, because an effect says to. The card stays in its
      zone, and showing a card by choice is not revealing it.
    rule: cr/425
    related: [Private information, Secret information]
  Counter:
    means: >-
      To cancel a card or ability on the chain, so that it does nothing. A countered card goes to the trash, and no
      costs are refunded.
    rule: cr/426
    related: [Chain, Trash]
    forms: [countered, countering, Countering]
  Buff:
    means: >-
      To put a buff counter, worth +1 Might, on a unit. A unit that already has one normally does not get another.
    rule: cr/427
    related: [Buff counter, Might]
    forms: [buff, buffs, buffed, buffing, Buffing, Buffs]
  Banish:
    means: >-
      To put a card straight into banishment from any other zone. It does not count as killing or discarding.
    rule: cr/428
    related: [Banishment, Kill, Discard]
    forms: [banish, banishes, banished, banishing, Banish, Banishing]
  Kill:
    means: >-
      To send a permanent from the board to the trash. An effect or cost can do it, and so can lethal damage in a
      cleanup.
    rule: cr/429
    related: [Lethal damage, Trash, Deathknell, Permanent]
    forms: [kill, kills, killed, killing, Killing]
  Add:
    means: >-
      To put Energy or Power into your Rune Pool. An ability that adds them resolves at once, with no chance to
      respond.
    rule: cr/430
    related: [Rune Pool, Energy, Power, Pay]
  Channel:
    means: >-
      To put the top rune of your Rune Deck onto the board, ready unless the effect says otherwise. You channel two
      in each of your Channel Phases.
    rule: cr/431
    related: [Rune, Rune Deck, Channel Phase]
    forms: [channel, channels, channeled, channeling, Channeling]
  Burn out:
    means: >-
      What you do when you must take more cards from your Main Deck than it has. Take what you can, recycle your
      trash into the deck, choose an opponent to gain 1 point, and then take the rest.
    rule: cr/432
    related: [Main Deck, Trash, Point, Draw]
    forms: [burn out, burns out, burned out, burning out, Burning out, Burn Out]
  Double:
    means: >-
      To raise a number, such as a unit's Might, by its current value. The increase is a fixed amount and lasts as
      long as the effect says.
    rule: cr/433
    related: [Might, Swap]
    forms: [doubling, Doubling]
  Swap:
    means: >-
      To make two numbers trade values. The lower one goes up by the difference and the higher one goes down by it,
      for as long as the effect says.
    rule: cr/434
    related: [Might, Double]
  Attach:
    means: >-
      To link one card on the board under another, which gains its effect text and Might Bonus. A unit cannot itself
      be attached to anything.
    rule: cr/435
    related: [Attached, Top-most card, Detach, Equip]
    forms: [attach, attaching, Attaching]
  Detach:
    means: >-
      To unlink an attached card from its top-most card. Its rules text works again, and its effect text and Might
      Bonus stop applying.
    rule: cr/436
    related: [Attach, Attached, Top-most card]
    forms: [detach, detaches, detached, detaching, Detaching]
  Predict:
    means: >-
      To look at your Main Deck's top card and choose whether to recycle it. If you predict several, recycle any of
      them and put the rest back on top in any order.
    rule: cr/437
    related: [Recycle, Vision, Main Deck]
    forms: [predicts, predicted, predicting, Predict, Predicting]
  Prevent:
    means: >-
      To reduce the next damage a unit would be dealt, by up to an amount called the Prevent Value. Damage that is
      wholly prevented was never dealt.
    rule: cr/438
    related: [Damage, Replacement effect, Deal]
    forms: [Prevent Value]
  Replace:
    means: >-
      To create a token in place of a card or token, taking over its effects and statuses. The original goes to
      banishment, but does not count as banished.
    rule: cr/439
    related: [Token, Create, Banishment]
  Create:
    means: >-
      To bring a game object that did not exist, usually a token, into the game. Whoever creates it owns it, unless
      the effect says otherwise.
    rule: cr/440
    related: [Token, Owner, Replace]
  Burn:
    means: >-
      To put cards from the top of your Main Deck into your trash. If the deck has too few, you burn what it has,
      burn out and then burn the rest.
    rule: cr/441
    related: [Main Deck, Trash, Burn out]
  Empower:
    means: >-
      To give a game object the Empowered status. If it already has that status, normally nothing happens.
    rule: cr/442
    related: [Empowered (status), Disempower, Empower (keyword)]
    forms: [empower, empowers, empowering, Empowering]
  Disempower:
    means: >-
      To take the Empowered status off a game object. If it is Empowered several times over, it loses just one.
    rule: cr/443
    related: [Empower, Empowered (status)]
    forms: [disempower, disempowers, disempowered, disempowering, Disempower, Disempowering]
  Skip:
    means: >-
      To replace an event, step, phase or turn with nothing. Abilities that would trigger on it do not trigger.
    rule: cr/444
    related: [Replacement effect, Event]
  Pay:
    means: >-
      To take Energy or Power out of your Rune Pool. Whenever you are asked to pay, you may first use Reaction
      abilities that add resources.
    rule: cr/445
    related: [Rune Pool, Cost, Add]
  Copy:
    means: >-
      To give one game object some or all of another's copyable traits, in place of its own or on top of them.
    rule: cr/446
    related: [Copyable traits, Layers]
    forms: [copy effect, copy effects, Copy effects]
  Recall:
    means: >-
      To send a permanent to its base without it counting as a move. It keeps its damage and statuses, unless the
      effect says otherwise.
    rule: cr/457
    related: [Move, Base, Combat Cleanup]
    forms: [recall, recalls, recalled, recalling, Recalls]
  Score:
    means: >-
      To conquer or hold a battlefield, which normally gains you 1 point. You can score each battlefield only once a
      turn.
    rule: cr/470
    related: [Conquer, Hold, Point, Final Point]
  Conquer:
    means: >-
      To score a battlefield by gaining control of it, when you have not yet scored it this turn.
    rule: cr/471.1
    related: [Score, Hold, Control, Final Point]
    forms: [conquer, conquers, conquered, conquering, Conquer, Conquering]
  Hold:
    means: >-
      To score a battlefield by still controlling it in the Scoring Step of your Beginning Phase.
    rule: cr/471.2
    related: [Score, Conquer, Scoring Step]
  Mulligan:
    means: >-
      Your one chance to improve your opening hand. Set aside up to two cards, draw that many, and then recycle the
      ones you set aside.
    rule: cr/117
    related: [Draw, Recycle, Hand]
    forms: [mulligan, mulligans, Mulligan]
  Concede:
    means: >-
      To give up and leave the game, which you may do at any time. Your teammates lose with you.
    rule: cr/650
    related: [Teammate, Intentional draw]
    forms: [concede, concedes, conceded, conceding, Conceding, concession, concessions]
