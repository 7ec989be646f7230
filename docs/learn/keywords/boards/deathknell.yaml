id: keywords-deathknell
title: A parting gift
prompt: Powder Carrier's Deathknell deals 2 damage, and you can afford one of your two cards. Kill Trail Scout.
moral: Being killed as a cost is still dying, so Deathknell triggered. Being banished is not.
you:
  pool: {energy: 3}
  hand: [Blink Step, Grave Glutton]
  base:
    - name: Powder Carrier
      energy: 2
      might: 1
      domain: fury
      exhausted: true
      abilities: [{when: dies, targets: [enemy unit], effects: [deal 2 to target]}]
battlefields:
  - {name: Bridge, opponent: [Trail Scout]}
goal: {killed: [Trail Scout]}
mistakes:
  - {move: Pay, say: "Blink Step banishes Powder Carrier. That is not a death, so its Deathknell does not trigger."}
