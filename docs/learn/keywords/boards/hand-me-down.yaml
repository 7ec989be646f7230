id: keywords-hand-me-down
title: One axe, two fights
prompt: Camp Cook carries Notched Axe. Kill both enemy units this turn.
moral: The axe outlived Camp Cook and came back to your base, where its Equip ability worked again.
you:
  pool: {energy: 1}
  base:
    - {card: Camp Cook, equipped: [Notched Axe]}
    - Trail Scout
battlefields:
  - {name: Bridge, opponent: [Tidewatcher]}
  - {name: Tower, opponent: [Ember Recruit]}
goal: {killed: [Tidewatcher, Ember Recruit]}
mistakes:
  - {move: Move to Tower, say: "Ember Recruit has 4 Might. Only Trail Scout with the axe can kill it alone, so the axe has to come free and be attached to the Scout first."}
  - {move: Move to Bridge, say: "Each of your units has one move, and needs the axe for a fight of its own. Camp Cook can kill only Tidewatcher, which leaves Ember Recruit to Trail Scout."}
