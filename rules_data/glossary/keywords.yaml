editions: {cr: "1.5", tr: "2026-10-09"}
title: Keywords
terms:
  Accelerate:
    means: >-
      As you play a unit with Accelerate, you may pay an extra 1 Energy and 1 Power of its domain (any Power, if it
      has no domain). If you do, it enters ready instead of exhausted.
    rule: cr/805
    related: [Additional cost, Ready, Own Power symbol]
    forms: [Accelerate]
  Action:
    means: >-
      A card or ability with Action can also be played or activated in a showdown, on anyone's turn. It does not let
      you add to a chain that already exists.
    rule: cr/806
    related: [Reaction, Showdown, Focus]
    forms: [with Action, has Action, Action keyword]
  Assault:
    means: >-
      A unit with Assault X has +X Might while it is an attacker. With no number X is 1, and several instances add
      up.
    rule: cr/807
    related: [Attacker, Might, Shield]
    forms: [Assault]
  Deathknell:
    means: >-
      A Deathknell ability triggers when its permanent is killed and goes to the trash. Each instance triggers
      separately.
    rule: cr/808
    related: [Kill, Triggered ability, Trash]
    forms: [Deathknell]
  Deflect:
    means: >-
      An opponent's spell or ability costs X more Power, of any domain, for each time it targets something with
      Deflect X. With no number X is 1, and several instances add up.
    rule: cr/809
    related: [Target, Additional cost, Power]
    forms: [Deflect]
  Ganking:
    means: >-
      A unit with Ganking can also use its Standard Move to go straight from one battlefield to another.
    rule: cr/810
    related: [Standard Move, Battlefield]
    forms: [Ganking]
  Hidden:
    means: >-
      On your turn in an Open State, you may pay 1 Power of any domain to hide a card with Hidden from your hand or
      Champion Zone, at a battlefield you control that has no facedown card. From the next turn on it has Reaction
      and you may play it ignoring its base cost, with its choices generally limited to that battlefield.
    rule: cr/811
    related: [Hide, Facedown Zone, Reaction]
    forms: [with Hidden, has Hidden, Hidden keyword]
  Legion:
    means: >-
      The ability after Legion is active once you have played another card this turn. That card counts as soon as it
      is finalized.
    rule: cr/812
    related: [Dependent keyword, Finalize]
    forms: [Legion]
  Reaction:
    means: >-
      A card or ability with Reaction can be played or activated whenever one with Action could, and also while
      there is a chain, on anyone's turn.
    rule: cr/813
    related: [Action, Closed State, Chain]
    forms: [Reaction, Reactions]
  Shield:
    means: >-
      A unit with Shield X has +X Might while it is a defender. With no number X is 1, and several instances add up.
    rule: cr/814
    related: [Defender, Might, Assault]
    forms: [Shield]
  Tank:
    means: >-
      In combat, a unit with Tank must be assigned lethal damage before any of its controller's units that lack
      Tank.
    rule: cr/815
    related: [Assign damage, Lethal damage, Backline]
    forms: [Tank]
  Temporary:
    means: >-
      A permanent with Temporary is killed as its controller's Beginning Phase starts, before scoring. This is a
      triggered ability, so it uses the chain.
    rule: cr/816
    related: [Beginning Step, Kill]
    forms: [with Temporary, has Temporary, Temporary keyword]
  Vision:
    means: >-
      When you play a permanent with Vision, you predict: look at your Main Deck's top card and choose whether to
      recycle it.
    rule: cr/817
    related: [Predict, Play effect, Recycle]
    forms: [Vision]
  Equip:
    means: >-
      An activated ability of Equipment. Pay the Equip cost to attach the gear to one of your units, which it
      targets.
    rule: cr/818
    related: [Equipment, Attach, Equipped, Weaponmaster]
    forms: [Equip]
  Quick-Draw:
    means: >-
      Gear with Quick-Draw has Reaction, and playing it triggers an ability that attaches it to one of your units.
    rule: cr/819
    related: [Equipment, Reaction, Attach]
    forms: [Quick-Draw]
  Repeat:
    means: >-
      You may pay the Repeat cost as an extra cost when you play the spell or ability. If you do, its instructions
      are carried out one more time as it resolves, though it is played only once.
    rule: cr/820
    related: [Additional cost, Resolve]
    forms: [Repeat cost, Repeat costs]
  Weaponmaster:
    means: >-
      When you play a unit with Weaponmaster, you may choose an Equipment you control and pay its Equip cost,
      reduced by [A], to attach it to that unit.
    rule: cr/821
    related: [Equip, Equipment, Play effect]
    forms: [Weaponmaster]
  Ambush:
    means: >-
      You may play a unit with Ambush to a battlefield where you have units, and it has Reaction while you are
      playing it there.
    rule: cr/822
    related: [Reaction, Battlefield, Play]
    forms: [Ambush]
  Hunt:
    means: >-
      When a unit with Hunt X conquers or holds, its controller gains X XP. With no number X is 1, and several
      instances add up.
    rule: cr/823
    related: [XP, Conquer effect, Hold effect]
    forms: [Hunt]
  Level:
    means: >-
      The ability after Level N is active while the card's controller has at least N XP.
    rule: cr/824
    related: [XP, Dependent keyword]
    forms: [with Level, Level ability, Level keyword]
  Unique:
    means: >-
      Your deck may have only one copy of a card with Unique. The keyword does nothing during play.
    rule: cr/825
    related: [Deck, Name, Signature card]
    forms: [with Unique, has Unique, Unique keyword]
  Backline:
    means: >-
      In combat, a unit with Backline cannot be assigned damage until all of its controller's units that lack
      Backline have been assigned lethal damage.
    rule: cr/826
    related: [Assign damage, Lethal damage, Tank]
    forms: [Backline]
  Empower (keyword):
    means: >-
      An activated ability: pay the Empower cost to empower the object that has it. You normally cannot use it while
      that object is already Empowered.
    rule: cr/827
    related: [Empower, Empowered (status), Empowered (keyword)]
    forms: [Empower cost, Empower costs, Empower ability, Empower abilities, Empower keyword]
  Empowered (keyword):
    means: >-
      The ability after the Empowered keyword is active while its game object has the Empowered status.
    rule: cr/828
    related: [Empowered (status), Dependent keyword, Empower (keyword)]
    forms: [Empowered ability, Empowered abilities, Empowered keyword]
  Flow:
    means: >-
      You may play a spell with Flow from your trash, at its usual timing, paying its Flow cost in place of its base
      cost. It is then banished.
    rule: cr/829
    related: [Trash, Banish, Base cost]
    forms: [Flow]
  Deploy:
    means: >-
      Gear with Deploy is played only to a battlefield, any battlefield, and cleanups do not recall it from there.
      When an opponent holds that battlefield, the gear is killed.
    rule: cr/830
    related: [Gear, Battlefield, Hold, Recall]
    forms: [Deploy]
  Disarm:
    means: >-
      When a unit with Disarm X attacks, it gives one enemy unit at its battlefield -X Might for the turn. With no
      number X is 1, and several instances add up into a single trigger.
    rule: cr/831
    related: [Attack trigger, Might]
    forms: [Disarm]
  Show Off:
    means: >-
      As you play a card with Show Off, you may reveal what it asks for from your hand, or pick it from friendly
      objects on the board. The card's other text can then refer to what you showed.
    rule: cr/832
    related: [Reveal, Linked abilities, Friendly]
    forms: [Show Off]
