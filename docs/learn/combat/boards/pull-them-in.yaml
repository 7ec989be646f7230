id: combat-pull-them-in
title: An unwilling attacker
prompt: Beckon moves an enemy unit to a place of your choice. Use it to kill Trail Scout and keep Reed Sentry.
moral: Their unit contested your battlefield, so they attacked on your turn. Reed Sentry defended with 3 Might.
you:
  pool: {energy: 1, power: [calm]}
  hand: [Beckon]
opponent:
  base: [Trail Scout]
battlefields:
  - {name: Old Bridge, you: [Reed Sentry exhausted]}
  - {name: Watchtower}
goal: {killed: [Trail Scout], alive: [Reed Sentry]}
mistakes:
  - move: Pay
    say: That starts no combat. Bring Trail Scout to the battlefield where Reed Sentry is waiting.
